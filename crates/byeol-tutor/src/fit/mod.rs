//! The simplest expression, or test, over some terms that has given values.
//!
//! Where the values are known, [`through`] solves for it. Where they only show as a program runs,
//! [`numbers_near`] and [`tests`] list what it could be, and [`by_value`] narrows such a list.

mod candidates;
mod formula;
mod solve;
mod sum;

pub use candidates::{Candidate, MAX_COST, by_value, comparisons_near, numbers_near, tests};
pub use formula::{Formula, Relation, Spelling, Test};
pub use solve::through;
pub use sum::{MAX_TERMS, Sum};
