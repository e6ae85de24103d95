//! Trying hundreds of edits in one process, on small inputs and with a budget of steps.
//!
//! A trial only nominates. What it says never reaches a learner as proved.

mod guards;
mod lab;
mod protocol;
mod switches;
mod units;

pub use lab::{Lab, first_bad_index};
pub use protocol::{Outcome, TrialEnding};
