//! The second suite, which needs other programs: `cargo test --test external`.
//! `.ci/install` installs them on Debian. A missing program fails its test.

mod check;
mod classroom;
#[cfg(target_os = "linux")]
mod confinement;
mod docs;
mod hints;
mod like_the_judge;
mod mistakes;
mod page;
mod pasted;
mod print;
mod programs;
mod prompts;
#[cfg(target_os = "linux")]
mod reach;
#[path = "../../crates/byeol-tutor/src/explain/sample_rules.rs"]
mod sample_rules;
mod sheet;
mod shell;
mod star;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod trace;
mod true_hints;
