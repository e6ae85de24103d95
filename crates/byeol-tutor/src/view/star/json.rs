//! Stars' measures as JSON. The keys are a contract.

use byeol_core::{StarShape, Unit};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::measured::Measured;

#[derive(Serialize)]
struct Document {
    stars: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    measures: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Points>,
}

/// Worked out as they are written, so that only one star's points are in memory at a time.
struct Points(StarShape);

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.points().serialize(serializer)
    }
}

pub fn of(stars: &[Measured], with_points: bool) -> impl Serialize {
    let entry = |one: &Measured| Entry {
        measures: measures(&one.shape),
        drawn: one.drawn.map(|drawn| {
            json!({
                "unit": drawn.unit().map(Unit::symbol),
                "radius": drawn.measures().radius,
                "width": drawn.width(),
                "height": drawn.height(),
                "thread_length": drawn.line_length(),
            })
        }),
        points: with_points.then_some(Points(one.shape)),
    };
    Document {
        stars: stars.iter().map(entry).collect(),
    }
}

fn measures(shape: &StarShape) -> Value {
    let (star, measures) = (shape.star(), shape.measures());
    json!({
        "n": star.n(),
        "m": star.m(),
        "kind": star.kind().code(),
        "unit": shape.unit().map(Unit::symbol),
        "radius": measures.radius,
        "width": shape.width(),
        "height": shape.height(),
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
}
