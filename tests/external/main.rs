//! The second suite, which needs other programs: `cargo test --test external`.
//! `.ci/install` installs them on Debian. A missing program fails its test.

mod check;
mod docs;
mod like_the_judge;
mod page;
mod print;
mod shell;
mod star;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
