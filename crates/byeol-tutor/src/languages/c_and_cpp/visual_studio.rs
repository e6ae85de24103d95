//! What Visual Studio has and the judge lacks. It is hidden from a source on Windows, and supplied
//! on every system for a classroom.

use crate::syntax::{Grammar, Patch, Syntax, Token, is_among};

#[rustfmt::skip]
pub const WINDOWS_HEADERS: &[&str] = &[
    "conio.h", "windows.h", "tchar.h", "io.h", "process.h", "stdafx.h", "pch.h",
];
#[rustfmt::skip]
pub const WINDOWS_FUNCTIONS: &[&str] = &[
    "scanf_s", "sscanf_s", "printf_s", "sprintf_s", "gets_s", "strcpy_s", "strcat_s", "fopen_s",
    "freopen_s", "_getch", "getch", "Sleep",
];
const WINDOWS_MACROS: &str = "_WIN32 _WIN64 WIN32 _MSC_VER __MINGW32__";
/// Added to each of those names in a source, and taken out of the compiler's report.
pub const HIDDEN: &str = "_not_on_the_judge";
pub const CLASSROOM_HEADER: &str = "../classroom.h";

/// The source as the judge would understand it, with every line in its place. Windows's own names
/// become unknown ones, and `system` runs a comment, as `pause` and `cls` do nothing on the judge.
pub fn hidden(source: &str, grammar: &'static Grammar) -> String {
    let syntax = Syntax::parse(source, grammar);
    let all = syntax.tokens();
    // A learner's own function or macro of that name stays what it is.
    let declares = |word: &str| word.ends_with("define") || is_among(word, "void int char");
    let defines = |pair: &[Token], name: &str| pair[1].text == name && declares(pair[0].text);
    let is_own = |name: &str| all.windows(2).any(|pair| defines(pair, name));
    let change = |at: usize| {
        let before = |back: usize| at.checked_sub(back).map_or("", |at| all[at].text);
        let (word, header) = (all[at].text, all[at].text.trim_matches(['"', '<', '>']));
        let is_windows_header = || WINDOWS_HEADERS.contains(&&*header.to_ascii_lowercase());
        let changed = if before(1).ends_with("include") && is_windows_header() {
            word.replace('.', &format!("{HIDDEN}."))
        } else if [before(2), before(1)] == ["system", "("] {
            format!("\"rem {}", word.strip_prefix('"')?)
        } else {
            let is_a_function = WINDOWS_FUNCTIONS.contains(&word) && !is_own(word);
            let is_hidden = is_a_function || is_among(word, WINDOWS_MACROS);
            is_hidden.then(|| format!("{word}{HIDDEN}"))?
        };
        Some(Patch::new(all[at], changed))
    };
    syntax.with(&Vec::from_iter((0..all.len()).filter_map(change)))
}

/// The source with no Windows header, and with an `int main`. The hidden functions are then
/// defined by the classroom's header, which is the same for every compiler.
pub fn for_a_classroom(source: &str, grammar: &'static Grammar) -> String {
    let mut kept = String::new();
    for line in hidden(source, grammar).split_inclusive('\n') {
        let is_windows_header = line.contains("include") && line.contains(&format!("{HIDDEN}."));
        kept += if is_windows_header { "\n" } else { line };
    }
    let syntax = Syntax::parse(&kept, grammar);
    syntax.with(&with_int_main(&syntax).unwrap_or_default())
}

/// Whether a source has something that only a classroom accepts.
pub fn needs_a_classroom(source: &str, grammar: &'static Grammar) -> bool {
    let hidden = hidden(source, grammar);
    let hides = |name: &&str| hidden.contains(&format!("{name}{HIDDEN}"));
    WINDOWS_FUNCTIONS.iter().any(hides)
        || source.contains("_tmain")
        || for_a_classroom(source, grammar) != hidden
}

/// If the main function is `void`, the patches that make it return 0. The first is the type's.
pub fn with_int_main(syntax: &Syntax) -> Option<Vec<Patch>> {
    let all = syntax.tokens();
    let starts_main = |pair: &[Token]| {
        (pair[0].text, pair[0].depth) == ("void", 0) && is_among(pair[1].text, "main _tmain")
    };
    let start = all.windows(2).position(starts_main)?;
    let mut patches = vec![Patch::new(all[start], "int")];
    for pair in all[start..].windows(2) {
        match (pair[0].text, pair[1].text) {
            ("}", _) if pair[0].depth == 1 => break,
            ("return", ";") => patches.push(Patch::new(pair[0], "return 0")),
            _ => {}
        }
    }
    Some(patches)
}

#[cfg(test)]
mod tests {
    use super::super::grammar::C;
    use super::*;

    #[test]
    fn windows_names_are_hidden_and_lines_stay_put() {
        let source = "#include <Windows.h>\n#include \"pch.h\"\n#define READ scanf_s(\"//\") // scanf_s\n#ifdef _WIN32\nscanf_s(); my_scanf_s(); // 별\nsystem (\"pause\"); system(x);\nint getch(); getch();";
        assert_eq!(
            hidden(source, &C).replace(HIDDEN, "?"),
            "#include <Windows?.h>\n#include \"pch?.h\"\n#define READ scanf_s?(\"//\") // scanf_s\n#ifdef _WIN32?\nscanf_s?(); my_scanf_s(); // 별\nsystem (\"rem pause\"); system(x);\nint getch(); getch();"
        );
    }

    #[test]
    fn only_main_gets_a_value_to_return() {
        let source = "#include \"stdafx.h\"\nvoid f() { return; }\n// void main\nvoid main() { if (1) { return; } return; }\nvoid g() { return; }";
        assert_eq!(
            for_a_classroom(source, &C),
            "\nvoid f() { return; }\n// void main\nint main() { if (1) { return 0; } return 0; }\nvoid g() { return; }"
        );
        assert!(needs_a_classroom(source, &C));
        let portable = "#ifdef _WIN32\n#endif\nint main() { system(\"pause\"); }";
        assert!(!needs_a_classroom(portable, &C));
    }
}
