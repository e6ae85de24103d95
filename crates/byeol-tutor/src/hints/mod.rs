//! Pointing at the wrong line of a learner's source.
//!
//! The source is changed a little and run. A change that makes every input pass proves where the
//! mistake is. `rules` know the mistakes, and `search` finds which of their changes work.

mod context;
mod doubt;
mod draft;
mod facts;
mod failure;
mod fitted;
mod hint;
mod proposals;
mod rule;
mod rules;
mod search;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod trace;
mod truth;
mod unproved;
mod usual;
mod watch;

pub use hint::{Hint, Hints, Proof};
#[cfg(test)]
pub(crate) use rule::examples;
pub use rules::codes;
pub use search::search;
pub use trace::{Traced, trace};
pub use unproved::each_edit;
