//! A trace of `explain`.

pub mod json;
pub mod page;
mod pseudocode;
pub mod text;
