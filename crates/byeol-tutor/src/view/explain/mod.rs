//! A trace of `explain`.

pub mod json;
pub mod page;
mod program;
pub mod text;
