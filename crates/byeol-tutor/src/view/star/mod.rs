//! A star polygon's measures.

pub mod describe;
pub mod measured;
