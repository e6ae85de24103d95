//! Exit statuses other than 0.

pub const NOT_ACCEPTED: u8 = 1;
pub const TROUBLE: u8 = 2;
