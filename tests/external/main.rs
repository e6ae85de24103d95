//! The second suite, which needs other programs: `cargo test --test external`.
//! `.ci/install` installs them on Debian. A missing program fails its test.

mod print;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
