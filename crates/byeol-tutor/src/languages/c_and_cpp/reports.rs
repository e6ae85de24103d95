//! What gcc, clang, Visual Studio and their linkers say.
//!
//! Visual Studio speaks the language of its Windows, so it is read by its codes alone.

use super::visual_studio::{WINDOWS_FUNCTIONS, WINDOWS_HEADERS};
use crate::languages::report::{Message, Missing};
use crate::languages::signs::{Cause, FULL_DISK, Sign, Warning, sign};

#[rustfmt::skip]
pub const SIGNS: &[Sign] = &[
    sign(Cause::InMacro, "Main.", "in expansion of macro"),
    // Visual Studio has no arrays whose size is known only at run time.
    sign(Cause::OnlyThisCompilerRefuses, "", "error C2057|error C2131"),
    sign(Cause::MissingLibrary, "", "No such file|file not found| C1083:"),
    sign(Cause::UnknownName, "", "undeclared identifier {}|undeclared function {}|undeclared library function {}|{} undeclared|{} was not declared|{} has not been declared|{} does not name a type|{} is not a member|unknown type name {}"),
    sign(Cause::UnknownName, "", "undefined reference to {}|undefined symbol: {}| C2065: {}| C3861: {}| C4013: {}| LNK2019:| LNK2001:"),
    sign(Cause::UnknownName, "  \"", "{}, referenced from"),
    sign(Cause::VoidMain, "", "must return| C4326:"),
    sign(Cause::WrongOperands, "", " C2296:| C2297:| C2676:| C2678:| C2679:"),
    sign(Cause::IndexOutOfRange, "terminate called", "std::out_of_range"),
    sign(Cause::IndexOutOfRange, "libc++abi", "std::out_of_range"),
    sign(Cause::OutOfMemory, "terminate called", "std::bad_alloc"),
    sign(Cause::OutOfMemory, "libc++abi", "std::bad_alloc"),
    sign(Cause::Uncaught, "  what():  ", ""),
    sign(Cause::DiskIsFull, "  what():  ", FULL_DISK),
    sign(Cause::Denied, "  what():  ", ": Permission denied"),
    sign(Cause::Denied, "", ": Permission denied"),
    sign(Cause::Aside, "", "#error"),
    sign(Cause::Warning(Warning::Uninitialised), "Main.", "[-Wuninitialized]"),
    sign(Cause::Warning(Warning::Format), "Main.", "[-Wformat]|[-Wformat=]"),
    sign(Cause::Warning(Warning::NumberForAddress), "Main.", "[-Wint-conversion]"),
    sign(Cause::Warning(Warning::SeveralCharacters), "Main.", "[-Wmultichar]"),
    sign(Cause::Warning(Warning::MisleadingIndent), "Main.", "[-Wmisleading-indentation]"),
    sign(Cause::Warning(Warning::DivisionByZero), "Main.", "[-Wdiv-by-zero]"),
    sign(Cause::Warning(Warning::EndlessRecursion), "Main.", "[-Winfinite-recursion]"),
];

/// The Windows header or function that a message finds missing.
pub fn missing(message: &Message) -> Option<Missing> {
    let is_absent = message.has(Cause::MissingLibrary) || message.has(Cause::UnknownName);
    // What follows a semicolon is the compiler's guess at what was meant.
    let text = message
        .text
        .split("; did you mean")
        .next()
        .filter(|_| is_absent)?;
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '.'));
    let name = words.find(|&word| {
        let is_a_function = [word, word.trim_start_matches('_')]
            .iter()
            .any(|it| WINDOWS_FUNCTIONS.contains(it));
        is_a_function || WINDOWS_HEADERS.contains(&word.to_ascii_lowercase().as_str())
    })?;
    let replacement = match name.trim_start_matches('_').strip_suffix("_s") {
        Some("gets") => Some("fgets"),
        other => other,
    };
    Some(Missing {
        name: name.to_owned(),
        replacement: replacement.map(String::from),
    })
}

#[test]
#[rustfmt::skip]
fn only_a_report_of_absence_names_what_is_missing_in_any_language() {
    for (report, name) in [
        ("Main.c:(.text+0x1): undefined reference to `scanf_s'", Some("scanf_s")),
        ("  \"_scanf_s\", referenced from:", Some("_scanf_s")),
        ("Main.c(2): fatal error C1083: 포함 파일을 열 수 없습니다. 'conio.h'", Some("conio.h")),
        ("Main.obj : error LNK2019: main 함수에서 참조되는 확인할 수 없는 외부 기호 scanf_s", Some("scanf_s")),
        ("Main.c(5): error C3861: 'Sleep': 식별자를 찾을 수 없습니다.", Some("Sleep")),
        ("Main.c(5): warning C4013: '_getch'이(가) 정의되지 않았습니다.", Some("_getch")),
        ("Main.c:3: error: 'm' undeclared\n    3 | scanf_s(\"not found\", &m);", None),
    ] {
        let report = crate::languages::C.read(report);
        assert_eq!(report.missing().map(|(missing, _)| missing.name.as_str()), name);
    }
}
