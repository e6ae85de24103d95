//! Code as it comes out of a blog or a slide gets one hint, with its true cause.

use crate::support::{Run, byeol, folder_with};

const C: &str = "#include <stdio.h>\n\nint main() {\n    int n;\n    scanf(\"%d\", &n);\n    for (int i = 1; i <= n; i++) {\n        for (int j = 0; j < i; j++) printf(\"*\");\n        printf(\"\\n\");\n    }\n    return 0;\n}\n";
const PYTHON: &str = "n = int(input())\nfor i in range(n):\n    for j in range(n):\n        if j <= i:\n            print(\"*\", end=\"\")\n    print()\n";

fn each_line(source: &str, change: fn(usize, &str) -> String) -> String {
    let lines = (1..).zip(source.lines());
    lines.map(|(at, line)| change(at, line) + "\r\n").collect()
}

#[track_caller]
fn assert_one_hint(file: &str, source: &str, words: &str, is_proved: bool) {
    let folder = folder_with(&[
        (file, source),
        ("t/1.in", "1"),
        ("t/1.out", "*"),
        ("t/3.in", "3"),
        ("t/3.out", "*\n**\n***"),
    ]);
    let report = byeol(&format!("check t {file}"))
        .current_dir(&folder)
        .run()
        .stdout;
    let hints = Vec::from_iter(report.split("hint: ").skip(1));
    assert!(hints.len() == 1 && hints[0].contains(words), "{report}");
    assert_eq!(report.contains("= checked: "), is_proved, "{report}");
}

#[test]
fn line_numbers_and_entities() {
    for (file, source) in [("a.c", C), ("a.py", PYTHON)] {
        for form in [
            |at, line: &str| format!("{at}. {line}"),
            |at, line: &str| format!("{at}\r\n{line}"),
        ] {
            assert_one_hint(file, &each_line(source, form), "line numbers", true);
        }
        let escaped = source
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        let escaped = escaped.replace('"', "&quot;").replace("  ", "&nbsp;&nbsp;");
        assert_one_hint(file, &escaped, "a web page", true);
    }
}

#[test]
fn a_lost_indent_is_named_even_if_another_mistake_hides_the_proof() {
    let flat = each_line(PYTHON, |_, line| line.trim_start().to_owned());
    assert_one_hint("a.py", &flat, "lost its indents", true);
    assert_one_hint("a.py", &flat.replace("<=", "<"), "lost its indents", false);
    let one = PYTHON.replace("            print", "        print");
    assert_one_hint("a.py", &one, "the body of the `if` on line 4", true);
}
