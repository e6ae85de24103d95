//! Stars laid out on a page. Every format is a view of the same [`Drawing`].

// What only the picture formats read is idle when they are all switched off.
#![cfg_attr(
    not(all(feature = "pdf", feature = "png", feature = "svg")),
    allow(dead_code)
)]

mod braille;
mod colour;
mod font;
mod grid;
mod layout;
mod length;
mod marks;
mod numbering;
mod panel;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
mod shape;
mod style;
#[cfg(feature = "svg")]
mod svg;
mod turtle;

use crate::polygon::{Star, StarError};
pub use braille::Braille;
pub use colour::Colour;
use layout::Page;
pub use length::{Length, Unit};
use panel::Panel;
pub use shape::StarShape;
pub use style::{FillRule, Join, Paper, Size, Stroke, Style};

const MAX_POINTS: u64 = 100_000;

/// One star, or several side by side with their labels, placed on a page.
///
/// ```
/// use byeol_core::{Drawing, Size, Style};
///
/// let mut style = Style::default();
/// style.size = Some(Size::Width("120mm".parse()?));
/// style.outline = true;
/// let for_the_cutter = Drawing::new(&["7/3".parse()?], &style)?.to_svg();
/// assert!(for_the_cutter.contains("mm\""));
/// # Ok::<(), byeol_core::StarError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    page: Page,
    panels: Vec<Panel>,
    style: Style,
}

impl Drawing {
    /// Lays out `stars`: upright, centred and unclipped.
    ///
    /// # Errors
    ///
    /// For no star or over 100, a star of over 100,000 points, or a style that cannot be met.
    pub fn new(stars: &[Star], style: &Style) -> Result<Drawing, StarError> {
        Star::check_count(stars.len())?;
        let shapes = stars
            .iter()
            .map(|&star| drawable(star, style))
            .collect::<Result<Vec<_>, _>>()?;
        let has_fill = style.fill.is_some() && shapes.iter().any(StarShape::is_closed);
        if !style.has_stroke() && !has_fill && !style.dots {
            return Err(StarError::NothingToDraw);
        }
        let (page, panels) = layout::arrange(&shapes, style)?;
        Ok(Drawing {
            page,
            panels,
            style: style.clone(),
        })
    }

    /// Each star at the size that it has on the page: in the unit of the style's size, or else in
    /// that of the paper, or else in pixels.
    pub fn shapes(&self) -> impl Iterator<Item = StarShape> {
        let unit = self.style.size.map_or(self.page.unit, Size::unit);
        let panels = self.panels.iter();
        panels.map(move |panel| panel.shape.resized(panel.radius / unit.px(), unit))
    }

    fn check_page_side(&self, limit: u64) -> Result<(), StarError> {
        let (width, height) = self.page.whole_pixels();
        match width.max(height) {
            side if side > limit => Err(StarError::PageTooLarge { side, limit }),
            _ => Ok(()),
        }
    }
}

fn drawable(star: Star, style: &Style) -> Result<StarShape, StarError> {
    if star.n() > MAX_POINTS {
        return Err(StarError::TooManyPointsToDraw { star });
    }
    let shape = StarShape::new(star, style)?;
    if style.outline && !shape.is_outline() {
        return Err(StarError::NoOutline { star });
    }
    Ok(shape)
}

/// Refuses the first setting that is in use, for a format that honours none of them.
fn refuse<const N: usize>(settings: [(&'static str, bool); N]) -> Result<(), StarError> {
    match settings.into_iter().find(|&(_, in_use)| in_use) {
        Some((setting, _)) => Err(StarError::Unsupported { setting }),
        None => Ok(()),
    }
}

/// `value` with at most `places` decimals, and no zeros at the end.
fn decimal(value: f64, places: usize) -> String {
    let mut text = format!("{value:.places$}");
    if text.contains('.') {
        text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
    }
    if text == "-0" { "0".to_owned() } else { text }
}
