//! A problem, its inputs and their answers.

use byeol_core::{Language, Pattern};
use serde_json::{Value, json};

use crate::encoding::decode_unmarked;
use crate::problem::{Case, Problem, lines};
use crate::words::{Words, tr};

/// Enough for every answer of the problems whose N goes up to 100.
const MAX_ROWS: usize = 400;
const MAX_COLUMNS: usize = 400;
/// A picture of about this many rows shows its rule at a glance.
const TELLING_HEIGHT: usize = 5;
const TELLING_FRACTAL_HEIGHT: usize = 9;

pub fn catalogue() -> Value {
    let entry = |pattern: Pattern| {
        let problem = Problem::of_pattern(pattern);
        json!({
            "id": pattern.id().to_string(),
            "title": title(&problem),
            "thumbnail": answer(&problem.cases[sample(&problem)])["answer"]["text"],
        })
    };
    Pattern::all().map(entry).collect()
}

pub fn of(problem: &Problem) -> Value {
    let case =
        |case: &Case| json!({ "n": case.n, "label": Words::new(|language| case.label(language)) });
    json!({
        "id": problem.pattern.map(Pattern::id).filter(|&id| id != 0).map(|id| id.to_string()),
        "title": title(problem),
        "cases": Vec::from_iter(problem.cases.iter().map(case)),
        "sample": sample(problem),
        "hasLessons": problem.pattern.is_some(),
        "note": problem.note,
    })
}

pub fn answer(case: &Case) -> Value {
    let rows = (0..case.answer.height()).map(|row| case.answer.row(row));
    json!({ "input": start_of(lines(&case.input)), "answer": start_of(rows) })
}

/// As much of a text as a page can show, from where its first row has something to see.
pub fn start_of(rows: impl Iterator<Item = impl AsRef<[u8]>>) -> Value {
    let mut rows = rows.peekable();
    let first = rows.peek().map_or(&[][..], |row| row.as_ref());
    let indent = first.iter().position(|&cell| cell != b' ');
    let far_indent = indent.filter(|&indent| indent >= MAX_COLUMNS);
    let skipped = far_indent.map_or(0, |indent| indent - MAX_COLUMNS / 2);
    let (mut text, mut is_whole) = (String::new(), skipped == 0);
    for row in rows.by_ref().take(MAX_ROWS) {
        let row = row.as_ref();
        let start = decode_unmarked(&row[..row.len().min(4 * (skipped + MAX_COLUMNS + 1))]);
        let mut cells = start.chars().skip(skipped);
        text.extend(cells.by_ref().take(MAX_COLUMNS).chain(['\n']));
        is_whole &= cells.next().is_none();
    }
    json!({ "text": text, "firstColumn": skipped, "isWhole": is_whole && rows.next().is_none() })
}

fn title(problem: &Problem) -> Words {
    Words::new(|language: Language| match problem.pattern {
        Some(pattern) if pattern.id() != 0 => {
            let (number, name) = (pattern.number(), pattern.title(language));
            tr!(
                language,
                "Stars {number}: {name}",
                "별 찍기 - {number}: {name}"
            )
        }
        Some(pattern) => pattern.name().to_owned(),
        None => problem.name.clone(),
    })
}

/// The index of the case that is shown first.
fn sample(problem: &Problem) -> usize {
    let height = match problem.pattern.is_some_and(Pattern::is_fractal) {
        true => TELLING_FRACTAL_HEIGHT,
        false => TELLING_HEIGHT,
    };
    let is_telling = |case: &Case| case.answer.height() >= height && case.n.is_none_or(|n| n >= 3);
    problem
        .cases
        .iter()
        .position(is_telling)
        .unwrap_or(problem.cases.len() - 1)
}
