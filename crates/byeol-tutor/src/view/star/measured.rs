//! A star's measures as the flags ask for them, and their JSON.

use byeol_core::{Measures, Size, Star, Style, Unit};
use serde_json::{Value, json};

use crate::error::Result;

pub struct Measured {
    pub star: Star,
    pub measures: Measures,
    /// It is the outer contour that is drawn.
    pub is_outline: bool,
    /// That of `--radius` or `--edge`.
    pub unit: Option<Unit>,
}

impl Measured {
    pub fn all(stars: &[Star], style: &Style) -> Result<Vec<Self>> {
        stars
            .iter()
            .map(|&star| Measured::new(star, style))
            .collect()
    }

    fn new(star: Star, style: &Style) -> Result<Self> {
        let measures = match style.inner {
            Some(inner) => star.measures_with_inner(inner)?,
            None => star.measures(),
        };
        let (radius, unit) = match style.size {
            Some(Size::Radius(radius)) => (radius.value(), Some(radius.unit())),
            Some(Size::Edge(edge)) => (edge.value() / measures.edge, Some(edge.unit())),
            _ => (1.0, None),
        };
        Ok(Measured {
            star,
            measures: measures.at_radius(radius),
            is_outline: style.outline || style.inner.is_some(),
            unit,
        })
    }
}

pub fn as_json(stars: &[Measured]) -> Value {
    let one = |Measured {
                   star,
                   measures,
                   unit,
                   ..
               }: &Measured| {
        json!({
            "n": star.n(),
            "m": star.m(),
            "kind": star.kind().code(),
            "unit": unit.map(Unit::symbol),
            "radius": measures.radius,
            "components": star.components(),
            "edge": measures.edge,
            "stroke_length": measures.stroke_length,
            "turn_deg": measures.turn_deg,
            "tip_deg": measures.tip_deg,
            "inradius": measures.inradius,
            "notch_radius": measures.notch_radius,
            "outline_perimeter": measures.outline_perimeter,
            "outline_area": measures.outline_area,
            "evenodd_area": measures.evenodd_area,
            "crossings": measures.crossings,
        })
    };
    json!({ "stars": stars.iter().map(one).collect::<Vec<_>>() })
}
