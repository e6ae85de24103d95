//! Pointing at the wrong line of a learner's source.
//!
//! The source is changed a little and run. A change that makes every input pass proves where the
//! mistake is, so such a hint cannot be wrong. `edits` proposes changes, `trial` tries them by the
//! hundred, `combine` joins them, and `search` has the judge prove the result.

mod bench;
mod closeness;
mod combine;
mod draft;
mod edit;
mod edits;
mod hint;
mod observed;
mod screen;
mod search;
mod syntax;
#[cfg(test)]
mod tests;
mod trial;

pub use hint::{Hint, Hints, Proof};
pub use search::{MAX_SOURCE_BYTES, search};
