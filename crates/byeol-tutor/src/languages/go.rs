//! Go.

use super::definition::{Allowance, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::{Recipe, Step, Tool};

static COMPILER: Tool = Tool::new(&["go"], "BYEOL_GO");

pub static GO: SourceLanguage = SourceLanguage {
    name: "Go",
    extensions: &["go"],
    recipe: |_| Recipe {
        build: Some(Step::new(&COMPILER, "build -o Main.exe Main.go")),
        run: Step::BUILT,
    },
    build_seconds: 90,
    allowance: Allowance {
        extra_seconds: 2,
        extra_mib: 512,
        ..Allowance::NONE
    },
    signs: &[
        sign(
            Cause::IndexOutOfRange,
            "panic: runtime error",
            "out of range",
        ),
        sign(Cause::IndexOutOfRange, "./Main.go:", "out of bounds"),
        sign(Cause::EndlessRecursion, "fatal error: stack overflow", ""),
        sign(Cause::OutOfMemory, "fatal error:", "out of memory"),
        sign(Cause::AnyError, "panic:", ""),
    ],
    ..SourceLanguage::DEFAULT
};
