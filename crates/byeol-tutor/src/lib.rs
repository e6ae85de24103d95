//! The part of byeol that needs no operating system. It opens no file, starts no process and reads
//! no clock or environment, so it also builds for WebAssembly.
//!
//! **This crate promises no API.** Any item may change in any release. For a stable library, use
//! `byeol-core`.

pub mod class;
pub mod encoding;
pub mod error;
pub mod explain;
pub mod findings;
mod fit;
pub mod hints;
pub mod input;
pub mod instrument;
pub mod judge;
pub mod languages;
mod model;
pub mod not_text;
mod pitfalls;
pub mod problem;
pub mod record;
pub mod syntax;
#[cfg(test)]
mod testing;
mod toml_file;
pub mod verdict;
pub mod view;
pub mod words;
