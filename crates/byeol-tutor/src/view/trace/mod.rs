//! A record, for `byeol trace`.

mod calls;
mod cell;
pub mod json;
mod page;
mod pictures;
mod step;
pub mod text;

pub use cell::why;
pub use page::{page, player_data};
