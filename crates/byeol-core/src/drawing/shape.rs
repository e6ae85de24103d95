//! A star as a style makes it: turned, sized, and perhaps only its outline.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Rect, Vec2};

use super::{Size, Style, Unit};
use crate::polygon::{Measures, Star, StarError, StarKind};

/// A [`Star`] with the size, rotation and outline that a [`Style`] gives it. Its lengths are those
/// of the line's middle, where a cutter cuts, so the width of the line is no part of them.
///
/// ```
/// use byeol_core::{Size, StarShape, Style};
///
/// let mut style = Style::default();
/// style.size = Some(Size::Width("120mm".parse()?));
/// let shape = StarShape::new("6/2".parse()?, &style)?;
/// assert_eq!((shape.width().round(), shape.height().round()), (120.0, 139.0));
///
/// let two_triangles = shape.points();
/// assert_eq!(two_triangles[0][0], [0.0, shape.measures().radius]);
/// # Ok::<(), byeol_core::StarError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StarShape {
    star: Star,
    measures: Measures,
    unit: Option<Unit>,
    is_outline: bool,
    pub(super) rotation_deg: f64,
}

impl StarShape {
    /// The shape at the style's radius, edge or width, or at radius 1 if it has none of these.
    /// For the size that a page or a paper leads to, see [`Drawing::shapes`](super::Drawing::shapes).
    ///
    /// # Errors
    ///
    /// If the style's inner ratio or rotation is not valid.
    pub fn new(star: Star, style: &Style) -> Result<StarShape, StarError> {
        if !style.rotation_deg.is_finite() {
            return Err(StarError::InvalidRotation);
        }
        let measures = match style.inner {
            Some(inner) => star.measures_with_inner(inner)?,
            None => star.measures(),
        };
        let shape = StarShape {
            star,
            measures,
            unit: None,
            is_outline: (style.outline || style.inner.is_some())
                && measures.outline_perimeter.is_some(),
            rotation_deg: style.rotation_deg % 360.0,
        };
        let (length, at_radius_1) = match style.size {
            Some(Size::Radius(radius)) => (radius, 1.0),
            Some(Size::Edge(edge)) => (edge, measures.edge),
            Some(Size::Width(width)) => (width, shape.width()),
            Some(Size::Page(_)) | None => return Ok(shape),
        };
        Ok(shape.resized(length.value() / at_radius_1, length.unit()))
    }

    /// The star that this is a shape of.
    pub fn star(&self) -> Star {
        self.star
    }

    /// The star's measures at this size.
    pub fn measures(&self) -> Measures {
        self.measures
    }

    /// The unit of its lengths; `None` at radius 1.
    pub fn unit(&self) -> Option<Unit> {
        self.unit
    }

    /// Whether it is the outer contour, and not the crossing lines.
    pub fn is_outline(&self) -> bool {
        self.is_outline
    }

    /// From its leftmost corner to its rightmost.
    pub fn width(&self) -> f64 {
        self.bounds_at(self.measures.radius).width()
    }

    /// From its highest corner to its lowest.
    pub fn height(&self) -> f64 {
        self.bounds_at(self.measures.radius).height()
    }

    /// The length of all its lines: what a pen draws, or the thread that string art takes.
    pub fn line_length(&self) -> f64 {
        let perimeter = self.measures.outline_perimeter.filter(|_| self.is_outline);
        perimeter.unwrap_or(self.measures.stroke_length)
    }

    /// For each stroke, its corners as `[x, y]` in drawing order, each once. The centre is
    /// `[0, 0]` and y grows upward. Every stroke but a diameter then returns to its first corner.
    pub fn points(&self) -> Vec<Vec<[f64; 2]>> {
        let radius = self.measures.radius;
        // The sine of half a turn is not quite 0 in floating point.
        let scaled = |value: f64| match value.abs() < 1e-15 {
            true => 0.0,
            false => value * radius,
        };
        self.strokes(|corner| [scaled(corner.x), scaled(-corner.y)])
    }

    pub(super) fn resized(self, radius: f64, unit: Unit) -> StarShape {
        StarShape {
            measures: self.measures.at_radius(radius),
            unit: Some(unit),
            ..self
        }
    }

    /// The corners of each stroke, which `place` is given at radius 1 with y growing downward.
    pub(super) fn strokes<T>(&self, place: impl Fn(Vec2) -> T) -> Vec<Vec<T>> {
        let tip = |index: u64| place(self.direction(index as f64));
        if !self.is_outline {
            let circuits = self.star.circuits();
            return circuits.map(|circuit| circuit.map(tip).collect()).collect();
        }
        let notch = |index: u64| place(self.direction(index as f64 + 0.5) * self.notch_ratio());
        let contour = (0..self.star.n()).flat_map(|index| [tip(index), notch(index)]);
        vec![contour.collect()]
    }

    /// Towards point `index`. It comes from the index alone, so no error adds up along a path.
    pub(super) fn direction(&self, index: f64) -> Vec2 {
        let angle = TAU * index / self.star.n() as f64 + self.rotation_deg.to_radians();
        Vec2::new(angle.sin(), -angle.cos())
    }

    /// The box that holds every corner, round the origin and with y growing downward.
    pub(super) fn bounds_at(&self, radius: f64) -> Rect {
        let between_tips = TAU / self.star.n() as f64;
        let [up, right, down, left] = [0.0, 1.0, 2.0, 3.0].map(|quarters| {
            // What reaches furthest in a direction is the tip or the notch nearest to it.
            let past_tip =
                (quarters * FRAC_PI_2 - self.rotation_deg.to_radians()).rem_euclid(between_tips);
            let to_tip = past_tip.min(between_tips - past_tip);
            let notch = self.notch_ratio() * (between_tips / 2.0 - to_tip).cos();
            radius * to_tip.cos().max(notch)
        });
        Rect::new(-left, -up, right, down)
    }

    pub(super) fn notch_ratio(&self) -> f64 {
        self.measures.notch_radius / self.measures.radius
    }

    /// An asterisk's diameters are the only lines that do not return to their start.
    pub(super) fn is_closed(&self) -> bool {
        self.is_outline || self.star.kind() != StarKind::Asterisk
    }

    /// How far a sharp tip reaches past its point, in half widths of the line.
    pub(super) fn miter_ratio(&self) -> f64 {
        if self.is_closed() {
            1.0 / (self.measures.tip_deg / 2.0).to_radians().sin()
        } else {
            1.0
        }
    }
}
