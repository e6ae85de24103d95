//! A star at the size that its style asks for, and at the size that a page gives it.

use byeol_core::{Drawing, Size, Star, StarError, StarShape, Style};

pub struct Measured {
    /// At the style's radius, edge or width, or else at radius 1.
    pub shape: StarShape,
    /// As it lies on the style's page or paper, if it has one.
    pub drawn: Option<StarShape>,
    /// The share of the radius at which the notches were asked to lie.
    pub inner: Option<f64>,
}

impl Measured {
    /// `drawing` is that of these stars in this style, if one could be made.
    pub fn all(
        stars: &[Star],
        style: &Style,
        drawing: Option<&Drawing>,
    ) -> Result<Vec<Self>, StarError> {
        let drawing = drawing.filter(|_| has_page(style));
        let mut drawn = drawing.into_iter().flat_map(Drawing::shapes);
        let measured = |&star: &Star| {
            Ok(Measured {
                shape: StarShape::new(star, style)?,
                drawn: drawn.next(),
                inner: style.inner,
            })
        };
        stars.iter().map(measured).collect()
    }
}

/// Whether the style names a page or a paper, so that the size drawn on it is worth reporting.
pub fn has_page(style: &Style) -> bool {
    style.paper.is_some() || matches!(style.size, Some(Size::Page(_)))
}
