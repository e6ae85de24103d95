//! The usual ways to build a figure. Each really builds it and keeps a trace; the text, the JSON
//! and the page are views of a trace.
//!
//! Coordinates count from 0; x is the column and y the row.

pub(crate) mod calls;
pub(crate) mod digits;
mod error;
mod explanation;
pub(crate) mod formula;
pub(crate) mod fractal;
mod limits;
pub(crate) mod line;
pub(crate) mod linear;
mod method;
pub(crate) mod nest;
pub(crate) mod nested;
pub(crate) mod rows;
pub(crate) mod runs;
#[cfg(test)]
mod sample_rules;
pub(crate) mod size_formula;
#[cfg(test)]
mod tests;

pub use error::ExplainError;
pub(crate) use explanation::{Cost, Trace};
pub use explanation::{Explanation, Request};
pub use method::{METHODS, Method};
