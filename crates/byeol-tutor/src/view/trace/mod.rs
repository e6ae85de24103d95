//! A record, for `byeol trace`.

mod calls;
mod cell;
pub mod json;
mod pictures;
mod step;
pub mod text;

pub use cell::why;
