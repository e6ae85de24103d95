//! Star patterns in text and star polygons {n/m}, drawn exactly.
//!
//! A [`Pattern`] of the series "별 찍기" gives a [`Figure`] for each valid N:
//!
//! ```
//! use byeol_core::Pattern;
//!
//! let triangle = "sierpinski".parse::<Pattern>()?.figure(3)?;
//! assert_eq!(triangle.to_string(), "  *  \n * * \n*****\n");
//!
//! // No figure is held in memory, so the corner of a huge one is as cheap as a small one.
//! let huge = triangle.pattern().figure(1_610_612_736)?;
//! let corner = huge.window(huge.height() - 2.., ..5)?;
//! assert_eq!(corner.to_string(), " * * \n*****\n");
//! # Ok::<(), byeol_core::PatternError>(())
//! ```
//!
//! A [`Star`] has measures, and with a [`Style`] it makes a [`Drawing`] for any format:
//!
//! ```
//! use byeol_core::{Drawing, Star, Style};
//!
//! let pentagram = Star::new(5, 2)?;
//! assert_eq!(pentagram.measures().tip_deg, 36.0);
//!
//! let svg = Drawing::new(&[pentagram], &Style::default())?.to_svg();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), byeol_core::StarError>(())
//! ```
//!
//! The cargo features `svg`, `png` and `pdf`, all on by default, add those formats. The library
//! opens no file, starts no process and reads no environment variable.

mod drawing;
mod language;
mod name;
mod pattern;
#[cfg(any(feature = "png", feature = "svg"))]
mod picture;
mod polygon;
#[doc(hidden)]
pub mod words;

pub use drawing::{
    Braille, Colour, Drawing, FillRule, Join, Length, Paper, Size, StarShape, Stroke, Style, Unit,
};
pub use language::{Language, Message};
pub use pattern::{Figure, Padding, Parts, Pattern, PatternError, Rule, RuleError, Text, Window};
#[cfg(any(feature = "png", feature = "svg"))]
pub use picture::Picture;
pub use polygon::{Measures, Star, StarError, StarKind};
