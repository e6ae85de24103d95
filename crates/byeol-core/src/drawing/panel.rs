//! One star of a drawing: its lines, dots and numbers at a place and a radius.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Rect};

use super::font::Label;
use super::numbering::Numbering;
use super::{Join, StarShape, Style};

/// In pixels, with y growing downward.
#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub shape: StarShape,
    pub centre: Point,
    pub radius: f64,
    pub line_width: f64,
    pub dot_radius: f64,
    pub numbering: Option<Numbering>,
    /// From the centre to the end of a sharp tip. Round tips add nothing to the radius.
    tip_radius: f64,
    pub caption: Option<Label>,
}

impl Panel {
    /// A panel round the origin.
    pub fn new(shape: StarShape, radius: f64, style: &Style, is_alone: bool) -> Panel {
        let length_in_radii = shape.line_length() / shape.measures().radius;
        // Ink covers at most 30% of the disc, or a dense star would be a blot.
        let suitable_width = (radius / 125.0)
            .max(1.0)
            .min(0.3 * PI * radius / length_in_radii);
        let line_width = match style.stroke_width {
            _ if !style.has_stroke() => 0.0,
            Some(width) => width.px(),
            None => suitable_width,
        };
        let points = shape.star().n();
        let spacing = TAU * radius / points as f64;
        let numbering = style.dots.then(|| Numbering::new(points, radius, is_alone));
        Panel {
            shape,
            centre: Point::ZERO,
            radius,
            line_width,
            dot_radius: numbering.map_or(0.0, |numbers| {
                (radius / 70.0).max(numbers.height / 4.0).min(spacing / 4.0)
            }),
            numbering,
            tip_radius: match style.join {
                Join::Round => radius,
                Join::Miter => radius + line_width / 2.0 * shape.miter_ratio(),
            },
            caption: None,
        }
    }

    /// How far the line or a dot reaches from a corner.
    fn thickness(&self) -> f64 {
        (self.line_width / 2.0).max(self.dot_radius)
    }

    /// From the centre to the furthest ink of the lines and dots.
    fn ink_radius(&self) -> f64 {
        self.tip_radius.max(self.radius + self.thickness())
    }

    fn depth_of_numbers(&self) -> f64 {
        self.numbering.map_or(0.0, |numbering| numbering.depth())
    }

    /// From the centre to the furthest ink, numbers included.
    pub fn extent(&self) -> f64 {
        self.ink_radius() + self.depth_of_numbers()
    }

    /// The box that holds all ink, numbers included, round the origin.
    pub fn bounds(&self) -> Rect {
        let (thickness, numbers) = (self.thickness(), self.depth_of_numbers());
        let lines = self.shape.bounds_at(self.radius);
        let ink = lines
            .inflate(thickness, thickness)
            .union(self.shape.bounds_at(self.tip_radius));
        ink.inflate(numbers, numbers)
    }

    pub fn point(&self, index: u64) -> Point {
        self.centre + self.shape.direction(index as f64) * self.radius
    }

    /// The corners of each line that the pen draws without lifting.
    pub fn lines(&self) -> Vec<Vec<Point>> {
        self.shape
            .strokes(|corner| self.centre + corner * self.radius)
    }

    pub fn numbers(&self) -> impl Iterator<Item = Label> {
        self.numbering.iter().flat_map(move |numbering| {
            numbering.numbered().map(move |index| {
                let outward = self.shape.direction(index as f64);
                numbering.label(index, self.centre + outward * self.ink_radius(), outward)
            })
        })
    }
}
