//! Rust.

use super::definition::{Allowance, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::{Recipe, Step, Tool};

static COMPILER: Tool = Tool::new(&["rustc"], "BYEOL_RUSTC");

pub static RUST: SourceLanguage = SourceLanguage {
    name: "Rust",
    extensions: &["rs"],
    recipe: |_| Recipe {
        build: Some(Step::new(
            &COMPILER,
            "-O --edition 2021 Main.rs -o Main.exe",
        )),
        run: Step::BUILT,
    },
    allowance: Allowance {
        extra_mib: 16,
        ..Allowance::NONE
    },
    signs: &[
        sign(Cause::IndexOutOfRange, "index out of bounds", ""),
        sign(Cause::IndexOutOfRange, "range ", "out of range for slice"),
        sign(Cause::OutOfMemory, "memory allocation of", "failed"),
        sign(Cause::AnyError, "thread '", ""),
    ],
    ..SourceLanguage::DEFAULT
};
