//! How long a trace may get.

/// Enough for the judge's largest N by every method.
pub const MAX_STEPS: u64 = 500_000;
/// Five times the judge's largest N, and well within the depth that Python allows.
pub const MAX_NESTED_CALLS: u64 = 500;
