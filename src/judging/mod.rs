//! What the commands that run solutions share.

pub mod flags;
pub mod many;
pub mod source;
