//! C++.

use super::c::native_recipe;
use super::definition::SourceLanguage;
use super::errors::{Cause, sign};
use super::recipe::Tool;

static COMPILER: Tool = Tool::new(&["g++", "clang++", "c++"], "BYEOL_CXX");

pub static CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    recipe: |setting| {
        native_recipe(
            &COMPILER,
            "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ Main.cpp -o Main.exe",
            setting,
        )
    },
    signs: &[
        sign(
            Cause::IndexOutOfRange,
            "terminate called",
            "std::out_of_range",
        ),
        sign(Cause::IndexOutOfRange, "libc++abi", "std::out_of_range"),
        sign(Cause::OutOfMemory, "terminate called", "std::bad_alloc"),
        sign(Cause::OutOfMemory, "libc++abi", "std::bad_alloc"),
    ],
    ..SourceLanguage::DEFAULT
};
