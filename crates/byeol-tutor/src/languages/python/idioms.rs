//! How things are said in Python.

use std::ops::Range;

use crate::languages::idioms::Idioms;
use crate::syntax::{Kind, Node, Patch};

pub static IDIOMS: Idioms = Idioms {
    operators: "// //= ** and or",
    divided_by: "//",
    else_if: "elif",
    only_if: |test| format!("({{}} if {test} else \"\")"),
    declares_a_number: None,
    print: |_, value, ends_the_row| match ends_the_row {
        true => format!("print({value})"),
        false => format!("print({value}, end=\"\")"),
    },
    nothing: Some("None"),
    prints_separators: true,
    repeated: |text, count| match count.contains([' ', '+', '-', '/']) {
        true => Some(format!("\"{text}\" * ({count})")),
        false => Some(format!("\"{text}\" * {count}")),
    },
    length_of: "len({})",
    joined: Some("SEPARATOR.join({})"),
    strip_end: Some("rstrip"),
    strips_start: "strip lstrip",
    pads: &[
        ("ljust", "rjust"),
        ("center", "rjust"),
        ("rjust", "ljust"),
        ("rjust", "center"),
    ],
    make_texts: "replace strip lstrip rstrip ljust rjust center zfill upper lower",
    appends: "append add",
    shortens: Some("{} = {}[:-1]"),
    make_arrays: "range",
    variable_width,
    reads: "input raw_input stdin open get_int get_string",
    read_for: |number| Some(vec![Patch::new(number, "int(input())")]),
    as_number: |_, _, value| {
        let reads = value.all().any(|it| it.calls("input readline read"));
        reads.then_some("int({})")
    },
    prompt: Some(("input", "")),
    waits: "input",
    opens: &[("open", None)],
    redirects: "sys.stdin",
    settings: "exit setrecursionlimit",
    library: "print input range int len append join True False split",
    imports: &[("import sys", "sys"), ("import math", "math")],
    spellings: &[
        ("else if", "elif"),
        ("&&", "and"),
        ("||", "or"),
        ("++", " += 1"),
        ("--", " -= 1"),
    ],
    function_starts: "def",
    ..Idioms::USUAL
};

fn variable_width(format: Node, sign: &str, width: Range<usize>, name: &str) -> Option<Vec<Patch>> {
    if let Some(value) = format.next_part().filter(|_| sign == "%") {
        let [before, after] = Patch::around(value, &format!("({name}, "), ")");
        return Some(vec![Patch::new(width, "*"), before, after]);
    }
    if format.text().starts_with('f') {
        return Some(vec![Patch::new(width, format!("{{{name}}}"))]);
    }
    let last = format.enclosing(Kind::Call)?.arguments().pop()?;
    let argument = Patch::insert(last.end(), format!(", width={name}"));
    Some(vec![Patch::new(width, "{width}"), argument])
}
