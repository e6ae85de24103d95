//! The calls as a tree, with what each drew. A program with no calls gets its lines in their place.

use std::collections::{BTreeMap, HashMap};

use byeol_core::Language;

use crate::record::{Record, Value};
use crate::verdict::Place;
use crate::view::table::{Align, Table};
use crate::words::{grouped, harmless, plural, shortened, tr};

const MAX_CALLS_SHOWN: usize = 45;

/// The characters that something wrote.
#[derive(Clone, Default)]
struct Drawn {
    counts: BTreeMap<char, usize>,
    wrong: usize,
    corners: Option<(Place, Place)>,
}

pub fn tree(record: &Record, language: Language) -> String {
    let (by_call, by_line) = drawn(record);
    if record.calls.is_empty() {
        return lines(record, &by_line, language);
    }
    let mut depths = Vec::new();
    for call in &record.calls {
        depths.push(call.parent.map_or(0, |it| depths[it] + 1));
    }
    let fits = |&most: &usize| depths.iter().filter(|&&it| it <= most).count() <= MAX_CALLS_SHOWN;
    let deepest = (0..MAX_CALLS_SHOWN / 3)
        .take_while(fits)
        .last()
        .unwrap_or(0);
    let shown = (0..depths.len()).filter(|&it| depths[it] <= deepest);
    let shown = Vec::from_iter(shown.take(MAX_CALLS_SHOWN));
    let has_a_next = |call: usize| {
        let mut later = record.calls[call + 1..].iter();
        later.any(|it| it.parent == record.calls[call].parent)
    };
    let mut table = Table::new([
        (tr!(language, "Call", "호출"), Align::Left),
        (tr!(language, "Line", "코드 줄"), Align::Right),
        (tr!(language, "What it drew", "그린 것"), Align::Left),
    ]);
    for &at in &shown {
        let call = &record.calls[at];
        let mut branch = String::new();
        for inner in std::iter::successors(Some(at), |&it| record.calls[it].parent) {
            let signs = if inner == at {
                ["└ ", "├ "]
            } else {
                ["  ", "│ "]
            };
            if depths[inner] > 0 {
                branch.insert_str(0, signs[usize::from(has_a_next(inner))]);
            }
        }
        let parts = [
            by_call[at].in_words(language),
            returned(&call.returned, language),
        ];
        let parts = Vec::from_iter(parts.into_iter().flatten()).join("; ");
        let nothing = || match record.is_whole() {
            true => tr!(language, "nothing", "없음"),
            false => tr!(language, "nothing that was recorded", "기록된 것 없음"),
        };
        let what = Some(parts)
            .filter(|it| !it.is_empty())
            .unwrap_or_else(nothing);
        table.push([
            branch + &harmless(&call.shown()),
            call.line.to_string(),
            what,
        ]);
    }
    match record.calls.len() - shown.len() {
        0 => table.to_string(),
        more => {
            let (count, calls) = (grouped(more as u64), plural(more, "more call"));
            tr!(
                language,
                "{table}and {calls}; -o page.html shows them all\n",
                "{table}호출 {count}개는 줄였습니다. -o page.html로 모두 볼 수 있습니다\n"
            )
        }
    }
}

fn lines(record: &Record, by_line: &BTreeMap<usize, Drawn>, language: Language) -> String {
    let mut table = Table::new([
        (tr!(language, "Line", "코드 줄"), Align::Right),
        (tr!(language, "Code", "코드"), Align::Left),
        (tr!(language, "What it drew", "그린 것"), Align::Left),
    ]);
    for (&line, drawn) in by_line.iter().take(MAX_CALLS_SHOWN) {
        let code = record.source.lines().nth(line - 1).unwrap_or_default();
        table.push([
            line.to_string(),
            shortened(code.trim(), 28),
            drawn.in_words(language).unwrap_or_default(),
        ]);
    }
    if by_line.is_empty() {
        String::new()
    } else {
        table.to_string()
    }
}

fn returned(value: &Value, language: Language) -> Option<String> {
    Some(match value {
        Value::Unknown => return None,
        Value::Rows(rows) => {
            let (count, rows) = (rows.len(), plural(rows.len(), "row"));
            tr!(language, "returns {rows}", "{count}줄 반환")
        }
        _ => {
            let value = shortened(&value.to_string(), 24);
            tr!(language, "returns {value}", "{value} 반환")
        }
    })
}

/// A call has what its own calls drew too.
fn drawn(record: &Record) -> (Vec<Drawn>, BTreeMap<usize, Drawn>) {
    let mut by_call = vec![Drawn::default(); record.calls.len()];
    let (mut by_line, mut answer_rows) = (BTreeMap::<_, Drawn>::new(), HashMap::new());
    for write in record.strokes() {
        let wanted = answer_rows
            .entry(write.place.row)
            .or_insert_with(|| record.answer_row(write.place.row));
        for (place, cell) in write.cells() {
            let is_wrong =
                !write.is_painted_over && wanted.get(place.column).copied().unwrap_or(' ') != cell;
            by_line
                .entry(record.line(write.step))
                .or_default()
                .add(place, cell, is_wrong);
            record
                .stack(write.step)
                .for_each(|call| by_call[call].add(place, cell, is_wrong));
        }
    }
    (by_call, by_line)
}

impl Drawn {
    fn add(&mut self, place: Place, cell: char, is_wrong: bool) {
        *self.counts.entry(cell).or_default() += 1;
        self.wrong += usize::from(is_wrong);
        let (first, last) = self.corners.get_or_insert((place, place));
        (first.row, first.column) = (first.row.min(place.row), first.column.min(place.column));
        (last.row, last.column) = (last.row.max(place.row), last.column.max(place.column));
    }

    fn in_words(&self, language: Language) -> Option<String> {
        let (first, last) = self.corners?;
        let visible = Vec::from_iter(self.counts.iter().filter(|(it, _)| !it.is_whitespace()));
        let all: usize = self.counts.values().sum();
        let seen: usize = visible.iter().map(|(_, count)| **count).sum();
        let (count, noun, korean) = match visible[..] {
            [] => (all, "blank", "공백"),
            [(&'*', _)] => (seen, "star", "별"),
            _ => (seen, "character", "글자"),
        };
        let english = plural(count, noun);
        let what = tr!(language, "{english}", "{korean} {count}개");
        let span = |from: usize, to: usize| match from == to {
            true => ("", format!("{}", from + 1)),
            false => ("s", format!("{}-{}", from + 1, to + 1)),
        };
        let ((many_rows, rows), (many_columns, columns)) =
            (span(first.row, last.row), span(first.column, last.column));
        let place = tr!(
            language,
            "{what} in row{many_rows} {rows}, column{many_columns} {columns}",
            "{what}, {rows}번째 줄 {columns}번째 칸"
        );
        Some(match self.wrong {
            0 => place,
            wrong => tr!(
                language,
                "{place} ({wrong} wrong)",
                "{place} ({wrong}칸 틀림)"
            ),
        })
    }
}
