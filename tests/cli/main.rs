//! The binary, as a user runs it. These tests need nothing but Rust.

#[cfg(unix)]
mod busy;
mod check;
mod contract;
mod explain;
mod exports;
#[cfg(unix)]
mod files;
mod keeping;
mod mark;
#[cfg(target_os = "linux")]
mod pipe;
mod print;
mod problems;
mod reading;
mod sheet;
#[cfg(unix)]
mod shell_tools;
mod star;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod unjudged;
#[cfg(unix)]
mod unruly;
mod usage;
