//! From a run to its verdict, which says that it is wrong but not why.

mod compare;
mod kind;
mod rules;
mod run;
mod sheet;

pub use compare::{
    Place, Whitespace, difference_in_row, first_difference, first_visible_difference,
    is_right_so_far,
};
pub use kind::Verdict;
pub use rules::{Rules, output_limit};
pub use run::{Crash, Ending, Limit, Limits, Run, Stack, Usage};
pub use sheet::{MAX_LINES, Sheet, indent};
