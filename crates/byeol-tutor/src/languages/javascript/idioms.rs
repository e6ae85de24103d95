//! How things are said in JavaScript.

use crate::languages::idioms::Idioms;
use crate::syntax::{Kind, Patch};

const READ_A_NUMBER: &str = "Number(require(\"fs\").readFileSync(0))";

pub static IDIOMS: Idioms = Idioms {
    operators: "/ /= **",
    declares_a_number: Some("let"),
    rounded: "Math.round({})",
    absolute: "Math.abs({})",
    print: |_, value, ends_the_row| match ends_the_row {
        true => format!("console.log({value})"),
        false => format!("process.stdout.write({value})"),
    },
    ends_the_row: &[("console.log", "process.stdout.write", 13)],
    keeps_the_row: &[("process.stdout.write", "console.log", 13)],
    nothing: Some("undefined"),
    prints_separators: true,
    length_of: "{}.length",
    joined: Some("{}.join(SEPARATOR)"),
    strip_end: Some("trimEnd"),
    strips_start: "trim trimStart",
    pads: &[("padEnd", "padStart"), ("padStart", "padEnd")],
    make_texts: "substring substr slice replace trim trimEnd concat repeat padStart padEnd toUpperCase",
    appends: "push add",
    shortens: Some("{} = {}.slice(0, -1);"),
    reads: "stdin readFileSync",
    read_for: |number| Some(vec![Patch::new(number, READ_A_NUMBER)]),
    as_number: |variables, name, value| {
        (variables.is_number(name) && !value.is(Kind::Binary)).then_some("Number({})")
    },
    prompt: Some(("question", "\"\"")),
    opens: &[("readFileSync", None), ("readFile", None)],
    library: "console log require parseInt Number length repeat readFileSync toString Math Array push join",
    imports: &[
        ("const fs = require(\"fs\");", "fs"),
        ("const readline = require(\"readline\");", "readline"),
    ],
    function_starts: "function",
    ..Idioms::USUAL
};
