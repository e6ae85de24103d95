//! Building C and C++: any compiler is made to accept and refuse what the judge's gcc 10 does.

use super::grammar;
use super::visual_studio::{self, CLASSROOM_HEADER};
use crate::languages::recipe::{Purpose, Recipe, Setting, Step, System, first_line};

#[rustfmt::skip]
const HEADERS: &[(&str, &str)] = &[
    ("../trial.h", include_str!("support/trial.h")),
    ("../record.h", include_str!("support/record.h")),
    ("../trap.h", include_str!("support/trap.h")),
    ("../with_iostream.h", include_str!("support/with_iostream.h")),
    ("../include/bits/stdc++.h", include_str!("support/stdc++.h")),
    (CLASSROOM_HEADER, include_str!("support/classroom.h")),
    ("../classroom/cs50.h", include_str!("support/cs50.h")),
    ("../unbuffered.c", UNBUFFERED),
    ("../unbuffered.cpp", UNBUFFERED),
    ("../unbuffered_streams.h", include_str!("support/unbuffered_streams.h")),
];
const UNBUFFERED: &str = include_str!("support/unbuffered.c");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Compiler {
    Gcc { version: u32 },
    Clang { for_msvc: bool },
    Msvc,
}

impl Compiler {
    fn of(setting: &Setting) -> Compiler {
        if setting.system == System::WebAssembly {
            return Compiler::Clang { for_msvc: false };
        }
        let introduction = &setting.introductions[0];
        let name = first_line(introduction).unwrap_or_default().to_lowercase();
        if matches!(name.trim_end_matches(".exe"), "cl" | "clang-cl") {
            return Compiler::Msvc;
        }
        if introduction.contains("clang version") {
            let for_msvc = introduction.contains("-windows-msvc");
            return Compiler::Clang { for_msvc };
        }
        let (_, stated) = introduction.split_once("gcc version ").unwrap_or_default();
        let major = stated.split('.').next().and_then(|it| it.parse().ok());
        let version = major.unwrap_or(10);
        Compiler::Gcc { version }
    }
}

pub fn recipe(file: &str, setting: &Setting) -> Recipe {
    let (compiler, is_cpp) = (Compiler::of(setting), file.ends_with(".cpp"));
    let grammar = if is_cpp { &grammar::CPP } else { &grammar::C };
    let source = String::from_utf8_lossy(setting.source);
    let mut arguments = match compiler {
        Compiler::Msvc => msvc_arguments(file, is_cpp),
        _ => gnu_arguments(file, is_cpp, compiler),
    };
    let (name, support_text) = match setting.purpose {
        Purpose::Record => ("record", include_str!("support/record.c")),
        _ => ("trial", include_str!("support/trial.c")),
    };
    let support = format!("../{name}.{}", if is_cpp { "cpp" } else { "c" });
    arguments += &match (setting.purpose, compiler) {
        (Purpose::Judge, _) | (Purpose::Warnings, Compiler::Msvc) => String::new(),
        (Purpose::Warnings, _) => " -Wall".to_owned(),
        (_, Compiler::Msvc) => format!(" /Od /w /FI../{name}.h {support}"),
        (_, Compiler::Clang { .. }) => {
            format!(" -O0 -w -ferror-limit=0 -fbracket-depth=2048 -include ../{name}.h {support}")
        }
        (_, Compiler::Gcc { .. }) => format!(" -O0 -w -include ../{name}.h {support}"),
    };
    let needs_classroom = setting.classroom && visual_studio::needs_a_classroom(&source, grammar);
    // A project's own header usually brings the streams along.
    let has_own_header = source.contains("stdafx.h") || source.contains("pch.h");
    // The site flushes the output itself. A file of its own adds no name to the learner's, but
    // each file would read the streams' headers again.
    let may_prompt = setting.classroom
        && setting.purpose == Purpose::Judge
        && setting.system != System::WebAssembly;
    let has_streams =
        is_cpp && (has_own_header || source.contains("iostream") || source.contains("bits/stdc++"));
    if may_prompt && !has_streams {
        arguments += if is_cpp {
            " ../unbuffered.cpp"
        } else {
            " ../unbuffered.c"
        };
    }
    if setting.classroom {
        arguments += if compiler == Compiler::Msvc {
            " /I../classroom"
        } else {
            " -I ../classroom"
        };
    }
    for (header, is_wanted) in [
        ("../with_iostream.h", is_cpp && source.contains("iostream")),
        ("iostream", is_cpp && needs_classroom && has_own_header),
        (CLASSROOM_HEADER, needs_classroom),
        ("../unbuffered_streams.h", may_prompt && has_streams),
        ("../trap.h", source.contains("byeolTrap")),
    ] {
        match compiler {
            _ if !is_wanted => {}
            Compiler::Msvc => arguments += &format!(" /FI{header}"),
            _ => arguments += &format!(" -include {header}"),
        }
    }
    arguments += &linker_arguments(setting, compiler);
    let source = match setting.system {
        _ if needs_classroom => visual_studio::for_a_classroom(&source, grammar).into_bytes(),
        System::Windows => visual_studio::hidden(&source, grammar).into_bytes(),
        System::Linux | System::MacOs | System::WebAssembly => setting.source.to_vec(),
    };
    let mut recipe = Recipe::new(file, &source, Some(Step::new(0, &arguments)), Step::BUILT);
    for (path, text) in HEADERS {
        recipe = recipe.with_file(path, text);
    }
    recipe.with_file(&support, support_text)
}

/// On Linux the parent process sets the size of the stack; elsewhere the linker does.
fn linker_arguments(setting: &Setting, compiler: Compiler) -> String {
    let stack = setting.stack_bytes.min(1 << 30);
    match (setting.system, compiler) {
        (_, Compiler::Msvc) => format!(" /link /STACK:{stack}"),
        (_, Compiler::Clang { for_msvc: true }) => {
            format!(" -D_CRT_SECURE_NO_WARNINGS -Wl,/STACK:{stack}")
        }
        (System::Linux | System::WebAssembly, _) => " -lm".to_owned(),
        (System::MacOs, _) => format!(" -Wl,-stack_size,{:#x}", stack.min(512 << 20)),
        // Linked statically, a program needs none of MinGW's DLLs.
        (System::Windows, _) => format!(" -static -Wl,--stack,{stack}"),
    }
}

fn gnu_arguments(file: &str, is_cpp: bool, compiler: Compiler) -> String {
    let dialect = match (is_cpp, compiler) {
        (true, Compiler::Gcc { version: ..5 }) => "-std=gnu++1y",
        (true, Compiler::Gcc { .. }) => "-std=gnu++17",
        (true, _) => "-std=gnu++17 -idirafter ../include -Wno-register -Wno-c++11-narrowing",
        (false, Compiler::Gcc { version: ..14 }) => "-std=gnu11",
        // What gcc 10 only warns of, later compilers refuse.
        (false, Compiler::Gcc { .. }) => "-std=gnu11 -fpermissive",
        (false, _) => {
            "-std=gnu11 -Wno-unknown-warning-option -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
             -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types \
             -Wno-error=return-type -Wno-error=return-mismatch"
        }
    };
    format!("-O2 {dialect} -DONLINE_JUDGE -DBOJ {file} -o Main.exe")
}

fn msvc_arguments(file: &str, is_cpp: bool) -> String {
    // g++ accepts `char *s = "*"`, and refuses `void main`, which is C4326. The library supplies
    // scanf and printf to a program that does not declare them.
    let dialect = match is_cpp {
        true => "/std:c++17 /EHsc /permissive- /Zc:strictStrings- /we4326 /I../include",
        false => "/std:c11 legacy_stdio_definitions.lib",
    };
    let options = "/nologo /O2 /utf-8 /DONLINE_JUDGE /DBOJ /D_CRT_SECURE_NO_WARNINGS";
    format!("{options} /FeMain.exe {file} {dialect}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(file: &str, system: System, introduction: &str) -> String {
        let introductions = [introduction.to_owned()];
        let setting = Setting {
            source: b"#include <iostream>",
            purpose: Purpose::Judge,
            classroom: false,
            system,
            introductions: &introductions,
            stack_bytes: 1 << 20,
        };
        recipe(file, &setting).build.unwrap().arguments.join(" ")
    }

    #[test]
    fn each_compiler_gets_its_own_flags() {
        let gcc_12 = build("Main.c", System::Linux, "gcc\ngcc version 12.2.0 (Debian)");
        let gcc_15 = build("Main.c", System::Linux, "gcc\ngcc version 15.2.0 (Debian)");
        assert!(gcc_15.contains("-fpermissive") && !gcc_12.contains("-fpermissive"));
        let mingw = build("Main.c", System::Windows, "gcc.exe\ngcc version 6.3.0");
        assert!(mingw.ends_with("-static -Wl,--stack,1048576"));
        let introduction = "clang++.exe\nclang version 19.1.5\nTarget: x86_64-pc-windows-msvc";
        let clang = build("Main.cpp", System::Windows, introduction);
        assert!(clang.ends_with("-Wl,/STACK:1048576"));
        assert!(!clang.contains("-lm") && !clang.contains("-static"));
        let cl = build("Main.cpp", System::Windows, "CL.EXE\n");
        assert!(cl.starts_with("/nologo") && !cl.contains(" -"), "{cl}");
        assert!(cl.ends_with("/link /STACK:1048576"), "{cl}");
        assert!(cl.contains("/permissive- /Zc:strictStrings-"), "{cl}");
        let site = build("Main.cpp", System::WebAssembly, "");
        assert!(site.contains("-idirafter"), "{site}");
        assert!(site.ends_with("-lm"), "{site}");
    }
}
