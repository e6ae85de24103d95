//! What a recorded program tells, down to its hints and views.

use std::collections::HashSet;

use byeol_core::{Language, Pattern};
use byeol_tutor::hints::trace;
use byeol_tutor::judge::{Options, Request, Source, Task};
use byeol_tutor::languages::{C, PYTHON};
use byeol_tutor::problem::Problem;
use byeol_tutor::record::Record;
use byeol_tutor::verdict::{Ending, Limit, Place, Run};
use byeol_tutor::view::trace::{json, player_data, text, why};

use crate::check_harmless;
use crate::edits::check_places;

/// Each has a site of every kind. Ink is in characters for the one, and in bytes for the other.
const IN_PYTHON: &str = "def f(x, n):\n    if n == 3:\n        g[x][n] = '*'\n        return ['*']\n    for i in range(n):\n        s += f(i, n - 1)\n    while x < n: print(s)\nn = int(input())\nf(0, n)\n";
const IN_C: &str = "char g[9][9];\nint f(int x, int n) {\n  if (n == 3) {\n    g[x][n] = '*';\n    return 1;\n  }\n  for (int i = 0; i < n; i++)\n    f(i, n - 1);\n  while (x < n) puts(g[x]);\n}\nint main() {\n  int n = 3;\n  f(0, n);\n}\n";
const ENDINGS: [Ending; 3] = [
    Ending::Exited(0),
    Ending::Exited(1),
    Ending::Stopped(Limit::Cpu),
];

/// The first byte chooses the language, the input and how the run ends. Events stand between `<`
/// and `>`, and the real run prints what is outside them, so that the record is used.
pub fn events(bytes: &[u8]) {
    let [choice, stream @ ..] = bytes else { return };
    let is_set = |bit: u8| choice & (1 << bit) != 0;
    let (language, code) = [(&PYTHON, IN_PYTHON), (&C, IN_C)][usize::from(is_set(0))];
    let pattern = Pattern::from_id(if is_set(1) { 2442 } else { 2448 });
    let problem = Problem::of_pattern(pattern.expect("a pattern"));
    let options = Options {
        only: Some(problem.cases[usize::from(choice >> 2 & 3) / 2].clone()),
        ..Options::default()
    };
    let task = Task {
        problem: problem.into(),
        options,
    };
    let printed = without_events(&output(stream, None, false));
    let job = trace(&task, &Source::new(language, code.as_bytes())).expect("it can be recorded");
    let mut in_the_source = None;
    let traced = job.finish_with(|request| match request {
        Request::Build { source, .. } => {
            let text = source.text();
            in_the_source = text.strip_prefix("byeol.start(").and_then(settings);
            Run::default()
        }
        Request::Run(run) => {
            let in_the_input = || settings(str::from_utf8(&run.input).ok()?);
            let stdout = match in_the_source.take().or_else(in_the_input) {
                Some(settings) => output(stream, Some(&settings), is_set(0)),
                None => printed.clone(),
            };
            Run {
                ending: ENDINGS[usize::from(choice >> 4) % ENDINGS.len()],
                ..Run::saved(stdout)
            }
        }
    });
    let Ok(traced) = traced else {
        panic!("it builds")
    };
    let record = &traced.record;
    check_steps(record);
    check_writes(record);
    check_places(&traced.hints.list, &Vec::from_iter(code.split('\n')));
    let cell = Place { row: 1, column: 2 };
    json::of(&traced, Some(cell), Language::English);
    check_harmless(&text::of("a", &traced, 80, Language::Korean));
    check_harmless(&why("a", record, cell, 80, Language::Korean));
    player_data(record, &traced.hints, "a");
}

/// The numbers that a copy with probes is started with, if `text` starts with them.
fn settings(text: &str) -> Option<Vec<u32>> {
    let numbers = text.split([')', '\n']).next()?.split(',');
    Option::from_iter(numbers.map(|it| it.parse().ok())).filter(|it: &Vec<_>| it.len() >= 5)
}

/// `^2*` is a star with the ink of the step two before the latest.
fn output(stream: &[u8], settings: Option<&[u32]>, is_in_bytes: bool) -> Vec<u8> {
    let inked = |byte: u8, step: u32| {
        let [_, _, divisor, base, first, codes @ ..] = settings? else {
            return None;
        };
        let at = codes.iter().position(|&code| code == u32::from(byte))?;
        let code = first + at as u32 * base + step / divisor % base;
        Some(match is_in_bytes {
            true => vec![code as u8],
            false => char::from_u32(code)?.to_string().into_bytes(),
        })
    };
    let (mut output, mut rest, mut steps) = (Vec::new(), stream, 0u32);
    while let [byte, after @ ..] = rest {
        rest = after;
        match (byte, after) {
            (b'^', [back @ b'0'..=b'9', byte @ (b' ' | b'*' | b'\n'), after @ ..]) => {
                let step = steps.saturating_sub(u32::from(back - b'0') + 1);
                output.extend(inked(*byte, step).unwrap_or(vec![*byte]));
                rest = after;
            }
            (b'<', _) => {
                steps += u32::from(after.starts_with(b"s"));
                output.push(0x1E);
            }
            (b'>', _) => output.push(0x1F),
            _ => output.push(*byte),
        }
    }
    output
}

fn without_events(output: &[u8]) -> Vec<u8> {
    let mut pieces = output.split(|&byte| byte == 0x1E);
    let start = pieces.next().unwrap_or_default();
    let after_events = pieces.filter_map(|it| it.splitn(2, |&byte| byte == 0x1F).nth(1));
    Vec::from_iter([start].into_iter().chain(after_events)).concat()
}

/// Causes come first, and calls nest.
fn check_steps(record: &Record) {
    for (at, step) in record.steps.iter().enumerate() {
        assert!(step.cause < Some(at));
        let holds_it = |call: usize| record.calls[call].steps.contains(&at);
        assert!(record.stack(at).all(holds_it));
    }
    for (at, call) in record.calls.iter().enumerate() {
        assert!(call.parent < Some(at) && call.made_by < Some(call.steps.start));
    }
}

/// What a step is said to have written is there in the output, and no other step has that cell.
fn check_writes(record: &Record) {
    let rows = record.output.split('\n');
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.chars())));
    let mut covered = HashSet::new();
    for (Place { row, column }, character) in record.lasting_writes().flat_map(|it| it.cells()) {
        assert_eq!(rows[row].get(column), Some(&character));
        assert!(covered.insert((row, column)));
    }
    assert!(record.writes.is_sorted_by_key(|write| write.step));
    assert!(record.steps.is_empty() || record.row_ends.len() == rows.len() - 1);
}
