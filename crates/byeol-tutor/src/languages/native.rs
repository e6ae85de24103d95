//! What C and C++ share: any compiler is made to accept and refuse what the judge's gcc 10 does.

use byeol_core::Language;

use super::advice::Topic;
use super::errors::Missing;
use super::recipe::{Purpose, Recipe, Setting, Step, System};
use super::visual_studio::{self, CLASSROOM_HEADER, WINDOWS_FUNCTIONS, WINDOWS_HEADERS};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Compiler {
    Gcc { version: u32 },
    Clang { for_msvc: bool },
    Msvc,
}

impl Compiler {
    fn of(introduction: &str) -> Compiler {
        let name = introduction
            .lines()
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        if matches!(name.trim_end_matches(".exe"), "cl" | "clang-cl") {
            return Compiler::Msvc;
        }
        if introduction.contains("clang version") {
            return Compiler::Clang {
                for_msvc: introduction.contains("-windows-msvc"),
            };
        }
        let version = introduction
            .split_once("gcc version ")
            .and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
        Compiler::Gcc {
            version: version.unwrap_or(10),
        }
    }
}

/// Whether a text is a program in C or C++, and if so whether it is C++.
pub fn is_evidently_cpp(text: &str) -> Option<bool> {
    let signs = [
        "iostream",
        "bits/stdc++",
        "using namespace",
        "std::",
        "<cstdio>",
    ];
    (text.contains("#include") && text.contains("main"))
        .then(|| signs.iter().any(|sign| text.contains(sign)))
}

pub fn recipe(file: &str, setting: &Setting) -> Recipe {
    let (compiler, is_cpp) = (
        Compiler::of(&setting.introductions[0]),
        file.ends_with(".cpp"),
    );
    let source = String::from_utf8_lossy(setting.source);
    let mut arguments = match compiler {
        Compiler::Msvc => msvc_arguments(file, is_cpp),
        _ => gnu_arguments(file, is_cpp, compiler),
    };
    let trial = if is_cpp { "../trial.cpp" } else { "../trial.c" };
    arguments += &match (setting.purpose, compiler) {
        (Purpose::Judge, _) | (Purpose::Warnings, Compiler::Msvc) => String::new(),
        (Purpose::Warnings, _) => " -Wall".to_owned(),
        (Purpose::Trial, Compiler::Msvc) => format!(" /Od /w /FI../trial.h {trial}"),
        (Purpose::Trial, Compiler::Clang { .. }) => {
            format!(" -O0 -w -ferror-limit=0 -fbracket-depth=2048 -include ../trial.h {trial}")
        }
        (Purpose::Trial, Compiler::Gcc { .. }) => format!(" -O0 -w -include ../trial.h {trial}"),
    };
    let needs_classroom = setting.classroom && visual_studio::needs_a_classroom(&source);
    // A project's own header usually brings the streams along.
    let has_own_header = needs_classroom
        && ["stdafx.h", "pch.h"]
            .iter()
            .any(|name| source.contains(name));
    for (header, is_wanted) in [
        ("../with_iostream.h", is_cpp && source.contains("iostream")),
        ("iostream", is_cpp && has_own_header),
        (CLASSROOM_HEADER, needs_classroom),
    ] {
        if is_wanted {
            arguments += if compiler == Compiler::Msvc {
                " /FI"
            } else {
                " -include "
            };
            arguments += header;
        }
    }
    let stack = setting.stack_bytes;
    // On Linux the parent process sets the size of the stack; elsewhere the linker does.
    arguments += &match (setting.system, compiler) {
        (_, Compiler::Msvc) => format!(" /link /STACK:{}", stack.min(1 << 30)),
        (_, Compiler::Clang { for_msvc: true }) => format!(
            " -D_CRT_SECURE_NO_WARNINGS -Wl,/STACK:{}",
            stack.min(1 << 30)
        ),
        (System::Linux, _) => " -lm".to_owned(),
        (System::MacOs, _) => format!(" -Wl,-stack_size,{:#x}", stack.min(512 << 20)),
        (System::Windows, _) => format!(" -static -Wl,--stack,{}", stack.min(1 << 30)),
    };
    let source = match setting.system {
        _ if needs_classroom => visual_studio::for_a_classroom(&source).into_bytes(),
        System::Windows => visual_studio::hidden(&source).into_bytes(),
        System::Linux | System::MacOs => setting.source.to_vec(),
    };
    Recipe::new(file, &source, Some(Step::new(0, &arguments)), Step::BUILT)
        .with_file("../trial.h", include_str!("support/trial.h"))
        .with_file(trial, include_str!("support/trial.c"))
        .with_file(
            "../with_iostream.h",
            include_str!("support/with_iostream.h"),
        )
        .with_file("../include/bits/stdc++.h", include_str!("support/stdc++.h"))
        .with_file(CLASSROOM_HEADER, include_str!("support/classroom.h"))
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
    // C4326 is `void main`, which g++ refuses. The library supplies scanf and printf to a program
    // that does not declare them.
    let dialect = match is_cpp {
        true => "/std:c++17 /EHsc /permissive- /we4326 /I../include",
        false => "/std:c11 legacy_stdio_definitions.lib",
    };
    format!(
        "/nologo /O2 /utf-8 /DONLINE_JUDGE /DBOJ /D_CRT_SECURE_NO_WARNINGS /FeMain.exe {file} {dialect}"
    )
}

/// The Windows header or function that a compiler's report finds missing.
pub fn missing(report: &str) -> Option<Missing> {
    let signs = [
        "No such file",
        "file not found",
        "Cannot open include",
        "undefined",
        "undeclared",
        "not declared",
        "not found",
        "unresolved",
        "referenced from",
    ];
    // A line that quotes the source has a bar in its margin.
    let lines = report
        .lines()
        .filter(|line| !line.contains(" | ") && signs.iter().any(|sign| line.contains(sign)));
    lines.into_iter().find_map(|line| {
        // What follows a semicolon is the compiler's guess at what was meant.
        let mut words = line
            .split("; did you mean")
            .next()?
            .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '.'));
        let is_windows = |word: &&str| {
            WINDOWS_HEADERS.contains(&word.to_ascii_lowercase().as_str())
                || [word, word.trim_start_matches('_')]
                    .iter()
                    .any(|name| WINDOWS_FUNCTIONS.contains(name))
        };
        let name = words.find(is_windows)?;
        let replacement = match name.trim_start_matches('_').strip_suffix("_s") {
            Some("gets") => Some("fgets"),
            other => other,
        };
        Some(Missing {
            name: name.to_owned(),
            replacement: replacement.map(String::from),
            // A linker starts with the name of a temporary file.
            line: line[line.find("Main.").unwrap_or(0)..].trim().to_owned(),
        })
    })
}

/// Visual Studio's compiler has no arrays whose size is known only at run time.
pub fn is_beyond_the_compiler(report: &str) -> bool {
    ["error C2057", "error C2131"]
        .iter()
        .any(|code| report.contains(code))
}

pub fn advice(topic: Topic, source: &str, language: Language) -> Option<String> {
    let scans_without_address = || {
        source.split("scanf(").skip(1).any(|rest| {
            rest.split(')')
                .next()
                .is_some_and(|call| call.contains("%d") && !call.contains('&'))
        })
    };
    let prints_strings = source.contains("char")
        && ["puts", "%s", "<<"]
            .iter()
            .any(|sign| source.contains(sign));
    Some(match topic {
        Topic::ExitStatus if source.contains("void main") => tr!(
            language,
            "`void main` leaves the exit status to chance: write `int main`, and end it with `return 0;`",
            "`void main`은 종료 코드가 정해지지 않습니다. `int main`으로 바꾸고 마지막에 `return 0;`을 쓰세요"
        ),
        Topic::BadAddress if scans_without_address() => tr!(
            language,
            "scanf needs the address of the variable that it fills, as in `scanf(\"%d\", &n)`",
            "scanf에는 `scanf(\"%d\", &n)`처럼 변수 앞에 `&`를 붙여야 합니다"
        ),
        Topic::NulBytes => tr!(
            language,
            "a new char array holds NULs, not blanks: fill it with ' ' before drawing",
            "새로 만든 char 배열에는 공백이 아니라 NUL이 들어 있습니다. 그리기 전에 ' '로 채우세요"
        ),
        Topic::StringEndsEarly if prints_strings => tr!(
            language,
            "a C string ends at its first NUL, and a new char array is full of them: fill the rows with ' ' before drawing",
            "C 문자열은 NUL에서 끝나는데, 새로 만든 char 배열은 NUL로 차 있습니다. 그리기 전에 ' '로 채우세요"
        ),
        Topic::UnstableOutput => tr!(
            language,
            "a local variable or array starts with whatever was in memory: give each one a value before it is read, and keep every index inside its array",
            "지역 변수와 지역 배열에는 처음에 쓰레기 값이 들어 있습니다. 읽기 전에 값을 넣고, 인덱스가 배열을 벗어나지 않는지 확인하세요"
        ),
        _ => return None,
    })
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
        let gcc = |version| {
            build(
                "Main.c",
                System::Linux,
                &format!("gcc\ngcc version {version}.2.0 (Debian)"),
            )
        };
        assert!(gcc(15).contains("-fpermissive") && !gcc(12).contains("-fpermissive"));
        assert!(
            build("Main.c", System::Windows, "gcc.exe\ngcc version 6.3.0")
                .ends_with("-static -Wl,--stack,1048576")
        );
        let clang = build(
            "Main.cpp",
            System::Windows,
            "clang++.exe\nclang version 19.1.5\nTarget: x86_64-pc-windows-msvc",
        );
        assert!(
            clang.ends_with("-Wl,/STACK:1048576")
                && !clang.contains("-lm")
                && !clang.contains("-static")
        );
        let cl = build("Main.cpp", System::Windows, "CL.EXE\n");
        assert!(
            cl.starts_with("/nologo") && cl.ends_with("/link /STACK:1048576") && !cl.contains(" -"),
            "{cl}"
        );
    }

    #[test]
    fn only_a_report_of_absence_names_what_is_missing() {
        let name = |report| missing(report).map(|missing| missing.name);
        assert_eq!(
            name("Main.c:(.text+0x1): undefined reference to `scanf_s'").unwrap(),
            "scanf_s"
        );
        assert_eq!(
            name("Main.c(2): fatal error C1083: Cannot open include file: 'conio.h'").unwrap(),
            "conio.h"
        );
        assert_eq!(
            name("Main.c:3: error: 'm' undeclared\n    3 | scanf_s(\"not found\", &m);"),
            None
        );
    }
}
