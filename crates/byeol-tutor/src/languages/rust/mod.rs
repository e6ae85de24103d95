//! Rust.

#[cfg(not(target_family = "wasm"))]
mod harmless;

use super::definition::{Allowance, SourceLanguage};
use super::recipe::{Recipe, Step, Tool, first_line};
use super::signs::{Cause, sign};

static COMPILER: Tool = Tool {
    introduce: &["--print", "sysroot"],
    path_in: |introduction| Some(first_line(introduction)? + "/bin/rustc"),
    ..Tool::new(&["rustc"], "BYEOL_RUSTC", "Rust")
};

pub static RUST: SourceLanguage = SourceLanguage {
    name: "Rust",
    extensions: &["rs"],
    is_evident_in: |text| text.contains("fn main("),
    tools: &[&COMPILER],
    recipe: |setting| {
        let build = Step::new(0, "-O --edition 2021 Main.rs -o Main.exe");
        Recipe::new("Main.rs", setting.source, Some(build), Step::BUILT)
    },
    control: "fn main() { println!(\"*\"); }\n",
    allowance: Allowance {
        extra_mib: 16,
        ..Allowance::NONE
    },
    #[rustfmt::skip]
    signs: &[
        sign(Cause::IndexOutOfRange, "index out of bounds", ""),
        sign(Cause::IndexOutOfRange, "range ", "out of range for slice"),
        sign(Cause::OutOfMemory, "memory allocation of", "failed"),
        sign(Cause::MissingFile, "called `Result::unwrap()`", "kind: NotFound"),
        sign(Cause::Denied, "", "code: 13,|(os error 13)"),
        sign(Cause::Aside, "note: run with", ""),
        sign(Cause::ErrorStart, "thread '", ""),
    ],
    #[cfg(not(target_family = "wasm"))]
    grammar: Some(&harmless::GRAMMAR),
    #[cfg(not(target_family = "wasm"))]
    harmless: &harmless::HARMLESS,
    ..SourceLanguage::DEFAULT
};
