//! What the commands that run solutions share.

pub mod many;
pub mod marking;
pub mod source;
