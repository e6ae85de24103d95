//! C and C++, which share nearly everything.

mod grammar;
mod harmless;
mod idioms;
mod indices;
mod probes;
mod recipe;
mod reports;
mod semantics;
mod trial;
mod visual_studio;

use super::advice::Topic;
use super::definition::SourceLanguage;
use super::recipe::Tool;
use crate::syntax::Grammar;
use crate::words::{Words, words};
pub use visual_studio::{HIDDEN, WINDOWS_HEADERS, with_int_main};

const GCC: &str = "gcc (Windows: Visual Studio C++, MinGW-w64)";
const GXX: &str = "g++ (Windows: Visual Studio C++, MinGW-w64)";

static C_COMPILER: Tool = Tool {
    introduce: &["-v"],
    ..Tool::new(&["gcc", "cl", "clang", "cc"], "BYEOL_CC", GCC)
};
static CPP_COMPILER: Tool = Tool {
    introduce: &["-v"],
    ..Tool::new(&["g++", "cl", "clang++", "c++"], "BYEOL_CXX", GXX)
};

pub static C: SourceLanguage = SourceLanguage {
    name: "C",
    extensions: &["c"],
    is_evident_in: |text| is_evidently_cpp(text) == Some(false),
    tools: &[&C_COMPILER],
    recipe: |setting| recipe::recipe("Main.c", setting),
    control: "#include <stdio.h>\nint main(void) { puts(\"*\"); return 0; }\n",
    signs: reports::SIGNS,
    missing: reports::missing,
    needs_a_classroom: |source, _| needs_a_classroom(source, &grammar::C),
    advice,
    grammar: Some(&grammar::C),
    harmless: &harmless::HARMLESS,
    idioms: Some(&idioms::C),
    semantics: Some(&semantics::SEMANTICS),
    trials: Some(&trial::C),
    probes: Some(&probes::C),
    ..SourceLanguage::DEFAULT
};

pub static CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    is_evident_in: |text| is_evidently_cpp(text) == Some(true),
    tools: &[&CPP_COMPILER],
    recipe: |setting| recipe::recipe("Main.cpp", setting),
    control: "#include <iostream>\nint main() { std::cout << \"*\\n\"; }\n",
    needs_a_classroom: |source, _| needs_a_classroom(source, &grammar::CPP),
    grammar: Some(&grammar::CPP),
    idioms: Some(&idioms::CPP),
    semantics: Some(&semantics::SEMANTICS),
    trials: Some(&trial::CPP),
    probes: Some(&probes::CPP),
    ..C
};

fn needs_a_classroom(source: &str, grammar: &'static Grammar) -> bool {
    source.contains("cs50.h") || visual_studio::needs_a_classroom(source, grammar)
}

/// Whether a text is a program in C or C++, and if so whether it is C++.
fn is_evidently_cpp(text: &str) -> Option<bool> {
    #[rustfmt::skip]
    const SIGNS: &[&str] = &["iostream", "bits/stdc++", "using namespace", "std::"];
    // Every header of C has an extension, and no standard one of C++ has.
    let includes_cpp = |line: &str| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let header = directive.strip_prefix("include")?.trim_start();
        Some(!header.strip_prefix('<')?.split_once('>')?.0.contains('.'))
    };
    let has_cpp_header = text.lines().any(|line| includes_cpp(line) == Some(true));
    let is_a_program = text.contains("#include") && text.contains("main");
    is_a_program.then(|| has_cpp_header || SIGNS.iter().any(|sign| text.contains(sign)))
}

fn advice(topic: Topic, source: &str) -> Option<Words> {
    Some(match topic {
        Topic::LineBreaks if source.contains("endl") => words! {
            "`endl` ends the row: print it once, after the row's last character",
            "`endl`은 줄을 바꿉니다. 한 줄을 다 찍은 뒤에 한 번만 쓰세요"
        },
        Topic::UnstableOutput => words! {
            "a local variable or array starts with whatever was in memory: give each one a value before it is read, and keep every index inside its array",
            "지역 변수와 지역 배열에는 처음에 쓰레기 값이 들어 있습니다. 읽기 전에 값을 넣고, 인덱스가 배열을 벗어나지 않는지 확인하세요"
        },
        _ => return None,
    })
}
