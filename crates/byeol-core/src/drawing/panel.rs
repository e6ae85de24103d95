//! One star of a drawing: its shape, then its lines, dots and numbers at a place and a radius.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Vec2};

use super::font::{self, Label};
use super::{Join, Style};
use crate::polygon::{Measures, Star, StarError, StarKind};

const MAX_POINTS: u64 = 100_000;
/// More numbers than this round a circle would be too small to read on a sheet of paper.
const MAX_NUMBERS: u64 = 360;

/// A star as a style draws it, before it has a size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub star: Star,
    /// At radius 1.
    pub measures: Measures,
    pub is_outline: bool,
}

impl Shape {
    pub fn new(star: Star, style: &Style) -> Result<Shape, StarError> {
        if star.n() > MAX_POINTS {
            return Err(StarError::TooManyPointsToDraw { star });
        }
        let measures = match style.inner {
            Some(inner) => star.measures_with_inner(inner)?,
            None => star.measures(),
        };
        let is_outline = style.outline || style.inner.is_some();
        if is_outline && measures.outline_perimeter.is_none() {
            return Err(StarError::NoOutline { star });
        }
        Ok(Shape {
            star,
            measures,
            is_outline,
        })
    }

    /// An asterisk's diameters are the only lines that do not return to their start.
    pub fn is_closed(&self) -> bool {
        self.is_outline || self.star.kind() != StarKind::Asterisk
    }

    /// How far a sharp tip reaches past its point, in half widths of the line.
    pub fn miter_ratio(&self) -> f64 {
        if self.is_closed() {
            1.0 / (self.measures.tip_deg / 2.0).to_radians().sin()
        } else {
            1.0
        }
    }

    fn line_length(&self) -> f64 {
        let perimeter = self.measures.outline_perimeter.filter(|_| self.is_outline);
        perimeter.unwrap_or(self.measures.stroke_length)
    }
}

/// In pixels, with y growing downward.
#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub shape: Shape,
    pub centre: Point,
    pub radius: f64,
    pub rotation_deg: f64,
    pub line_width: f64,
    pub dot_radius: f64,
    /// From the centre to the furthest ink of the lines and dots.
    ink_radius: f64,
    pub caption: Option<Label>,
}

impl Panel {
    /// A panel round the origin.
    pub fn new(shape: Shape, radius: f64, style: &Style) -> Panel {
        // Ink covers at most 30% of the disc, or a dense star would be a blot.
        let suitable_width = (radius / 125.0)
            .max(1.0)
            .min(0.3 * PI * radius / shape.line_length());
        let line_width = match style.stroke_width {
            _ if !style.has_stroke() => 0.0,
            Some(width) => width.px(),
            None => suitable_width,
        };
        let tip_reach = match style.join {
            Join::Round => line_width / 2.0,
            Join::Miter => line_width / 2.0 * shape.miter_ratio(),
        };
        let spacing = TAU * radius / shape.star.n() as f64;
        let dot_radius = if style.dots {
            (radius / 70.0).min(spacing / 4.0)
        } else {
            0.0
        };
        Panel {
            shape,
            centre: Point::ZERO,
            radius,
            rotation_deg: style.rotation_deg % 360.0,
            line_width,
            dot_radius,
            ink_radius: radius + tip_reach.max(dot_radius),
            caption: None,
        }
    }

    /// From the centre to the furthest ink, numbers included.
    pub fn extent(&self) -> f64 {
        if self.dot_radius == 0.0 {
            return self.ink_radius;
        }
        let numbering = self.numbering();
        self.ink_radius + numbering.length + 1.2 * numbering.height
    }

    /// Towards point `index`. It comes from the index alone, so no error adds up along a path.
    pub fn direction(&self, index: f64) -> Vec2 {
        let angle = TAU * index / self.shape.star.n() as f64 + self.rotation_deg.to_radians();
        Vec2::new(angle.sin(), -angle.cos())
    }

    pub fn point(&self, index: u64) -> Point {
        self.centre + self.direction(index as f64) * self.radius
    }

    /// The corners of each line that the pen draws without lifting.
    pub fn lines(&self) -> Vec<Vec<Point>> {
        let star = self.shape.star;
        if !self.shape.is_outline {
            let corners = star
                .circuits()
                .map(|circuit| circuit.map(|index| self.point(index)).collect());
            return corners.collect();
        }
        let notch_radius = self.radius * self.shape.measures.notch_radius;
        let notch = |index: u64| self.centre + self.direction(index as f64 + 0.5) * notch_radius;
        vec![
            (0..star.n())
                .flat_map(|index| [self.point(index), notch(index)])
                .collect(),
        ]
    }

    pub fn numbering(&self) -> Numbering {
        let n = self.shape.star.n();
        let every = [1, 5, 10, 50, 100]
            .into_iter()
            .find(|every| n / every <= MAX_NUMBERS)
            .unwrap_or(500);
        let spacing = TAU * self.radius * every as f64 / n as f64;
        let height = (self.radius / 18.0).min(spacing * 0.65);
        let length = font::width((n - 1).to_string().len(), height);
        Numbering {
            every,
            height,
            length,
            upright: spacing > length + height,
        }
    }

    /// Upright where there is room, else reading along the radius.
    pub fn numbers(&self) -> impl Iterator<Item = Label> {
        let Numbering {
            every,
            height,
            upright,
            ..
        } = self.numbering();
        (0..self.shape.star.n())
            .step_by(every as usize)
            .map(move |index| {
                let (text, outward) = (index.to_string(), self.direction(index as f64));
                let width = font::width(text.len(), height);
                let (depth, angle) = match upright {
                    true => (width * outward.x.abs() + height * outward.y.abs(), 0.0),
                    false if outward.x < -1e-9 => (width, (-outward).atan2()),
                    false => (width, outward.atan2()),
                };
                let centre = self.centre + outward * (self.ink_radius + 0.5 * height + depth / 2.0);
                Label {
                    text,
                    centre,
                    height,
                    angle,
                }
            })
    }
}

pub(super) struct Numbering {
    /// Every point is numbered, or every fifth, and so on.
    pub every: u64,
    pub height: f64,
    /// The width of the longest number.
    length: f64,
    upright: bool,
}
