//! The arguments and flags that subcommands share, and what is said when they are misused.

pub mod args;
pub mod homework;
pub mod judging;
pub mod one_input;
pub mod problem;
pub mod usage;
