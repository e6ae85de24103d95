//! A star polygon's measures.

mod amounts;
pub mod describe;
pub mod json;
pub mod measured;
pub(super) mod tables;
