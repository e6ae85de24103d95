//! Star patterns in text, drawn exactly.
//!
//! ```
//! use byeol_core::Pattern;
//!
//! let triangle = "sierpinski".parse::<Pattern>()?.figure(3)?;
//! assert_eq!(triangle.to_string(), "  *  \n * * \n*****\n");
//! # Ok::<(), byeol_core::PatternError>(())
//! ```

mod language;
mod pattern;

pub use language::{Language, Message};
pub use pattern::{Figure, Padding, Parts, Pattern, PatternError, Text, Window};
