//! What Visual Studio has and the judge lacks. It is hidden from a source on Windows, and supplied
//! on every system for a classroom.

use super::tokens::{Token, replaced, tokens};

pub const WINDOWS_HEADERS: &[&str] = &[
    "conio.h",
    "windows.h",
    "tchar.h",
    "io.h",
    "process.h",
    "stdafx.h",
    "pch.h",
];
pub const WINDOWS_FUNCTIONS: &[&str] = &[
    "scanf_s",
    "sscanf_s",
    "printf_s",
    "sprintf_s",
    "gets_s",
    "strcpy_s",
    "strcat_s",
    "fopen_s",
    "freopen_s",
    "_getch",
    "getch",
    "Sleep",
];
const WINDOWS_MACROS: &[&str] = &["_WIN32", "_WIN64", "WIN32", "_MSC_VER", "__MINGW32__"];
/// Added to each of those names in a source, and taken out of the compiler's report.
pub const HIDDEN: &str = "_not_on_the_judge";
pub const CLASSROOM_HEADER: &str = "../classroom.h";

/// The source as the judge would understand it, with every line in its place. Windows's own names
/// become unknown ones, and `system` runs a comment, as `pause` and `cls` do nothing on the judge.
pub fn hidden(source: &str) -> String {
    let all = tokens(source);
    let text = |at: usize| all.get(at).map_or("", |token| token.text);
    let before = |at: usize, back: usize| at.checked_sub(back).map_or("", text);
    let is_header = |name: &str| WINDOWS_HEADERS.contains(&name.to_ascii_lowercase().as_str());
    // A learner's own function or macro of that name stays what it is.
    let is_own = |name: &str| {
        (1..all.len())
            .any(|at| text(at) == name && ["define", "void", "int", "char"].contains(&text(at - 1)))
    };
    let change = |at: usize, token: &Token| {
        let (word, inner) = (token.text, token.text.trim_matches('"'));
        let is_hidden = WINDOWS_MACROS.contains(&word)
            || (WINDOWS_FUNCTIONS.contains(&word) && !is_own(word))
            || (before(at, 2) == "include"
                && is_header(&format!("{word}{}{}", text(at + 1), text(at + 2))));
        if before(at, 1) == "include" && is_header(inner) {
            Some(word.replace('.', &format!("{HIDDEN}.")))
        } else if [before(at, 2), before(at, 1)] == ["system", "("] && word.starts_with('"') {
            Some(format!("\"rem {}", &word[1..]))
        } else {
            is_hidden.then(|| format!("{word}{HIDDEN}"))
        }
    };
    replaced(
        source,
        all.iter()
            .enumerate()
            .filter_map(|(at, token)| Some((*token, change(at, token)?))),
    )
}

/// The source with no Windows header, and with an `int main`. The hidden functions are then
/// defined by the classroom's header, which is the same for every compiler.
pub fn for_a_classroom(source: &str) -> String {
    let is_windows_header =
        |line: &str| line.contains("include") && line.contains(&format!("{HIDDEN}."));
    let source = hidden(source);
    let lines = source
        .split_inclusive('\n')
        .map(|line| if is_windows_header(line) { "\n" } else { line });
    with_int_main(&lines.collect::<String>())
}

fn with_int_main(source: &str) -> String {
    let all = tokens(source);
    let mut changes = Vec::new();
    let mut is_in_main = false;
    for (token, next) in all.iter().zip(all.iter().skip(1)) {
        match (token.text, next.text) {
            ("void", "main" | "_tmain") if token.depth == 0 => {
                changes.push((*token, "int ".to_owned()));
                is_in_main = true;
            }
            ("return", ";") if is_in_main => changes.push((*token, "return 0".to_owned())),
            ("}", _) if token.depth == 1 => is_in_main = false,
            _ => {}
        }
    }
    replaced(source, changes)
}

/// Whether a source has something that only a classroom accepts.
pub fn needs_a_classroom(source: &str) -> bool {
    let hidden = hidden(source);
    let hides = |name: &&str| hidden.contains(&format!("{name}{HIDDEN}"));
    WINDOWS_FUNCTIONS.iter().any(hides)
        || source.contains("_tmain")
        || for_a_classroom(source) != hidden
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_names_are_hidden_and_lines_stay_put() {
        let source = "#include <Windows.h>\n#include \"pch.h\"\n#ifdef _WIN32\nscanf_s(); my_scanf_s(); // 별\nsystem (\"pause\"); system(x);\nint getch(); getch();";
        assert_eq!(
            hidden(source).replace(HIDDEN, "?"),
            "#include <Windows?.h>\n#include \"pch?.h\"\n#ifdef _WIN32?\nscanf_s?(); my_scanf_s(); // 별\nsystem (\"rem pause\"); system(x);\nint getch(); getch();"
        );
    }

    #[test]
    fn only_main_gets_a_value_to_return() {
        let source = "#include \"stdafx.h\"\nvoid f() { return; }\n// void main\nvoid main() { if (1) { return; } return; }\nvoid g() { return; }";
        assert_eq!(
            for_a_classroom(source),
            "\nvoid f() { return; }\n// void main\nint  main() { if (1) { return 0; } return 0; }\nvoid g() { return; }"
        );
        assert!(
            needs_a_classroom(source)
                && !needs_a_classroom("#ifdef _WIN32\n#endif\nint main() { system(\"pause\"); }")
        );
    }
}
