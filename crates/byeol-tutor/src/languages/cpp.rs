//! C++.

use byeol_core::Language;

use super::advice::Topic;
use super::definition::{Dialect, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::Tool;
use super::{native, visual_studio};
use crate::words::tr;

static COMPILER: Tool = Tool {
    introduce: &["-v"],
    ..Tool::new(
        &["g++", "cl", "clang++", "c++"],
        "BYEOL_CXX",
        "g++ (Windows: Visual Studio C++, MinGW-w64)",
    )
};

pub static CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    is_evident_in: |text| native::is_evidently_cpp(text) == Some(true),
    dialect: Some(Dialect::Cpp),
    tools: &[&COMPILER],
    recipe: |setting| native::recipe("Main.cpp", setting),
    control: "#include <iostream>\nint main() { std::cout << \"*\\n\"; }\n",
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
    missing: native::missing,
    needs_a_classroom: |source, _| visual_studio::needs_a_classroom(source),
    is_beyond_the_compiler: native::is_beyond_the_compiler,
    advice,
    ..SourceLanguage::DEFAULT
};

fn advice(topic: Topic, source: &str, language: Language) -> Option<String> {
    Some(match topic {
        Topic::LineBreaks if source.contains("endl") => tr!(
            language,
            "`endl` ends the row: print it once, after the row's last character",
            "`endl`은 줄을 바꿉니다. 한 줄을 다 찍은 뒤에 한 번만 쓰세요"
        ),
        _ => return native::advice(topic, source, language),
    })
}
