//! The output beside the answer. A row that differs has a sign, so that no colour is needed.

use anstyle::{AnsiColor, Color, Style};
use byeol_core::Language;

use crate::record::Record;
use crate::verdict::Place;
use crate::view::colours::{BLUE, RED};
use crate::view::symbols::{legend, symbol};
use crate::view::table::width;
use crate::words::tr;

const WRONG: Style = Style::new()
    .invert()
    .fg_color(Some(Color::Ansi(AnsiColor::Red)));
const MAX_ROWS: usize = 32;
/// What the margin, the gap and the signs of a cut take.
const SPARE_COLUMNS: usize = 14;

/// Of a large picture, the part round `marked`.
pub fn side_by_side(
    record: &Record,
    marked: Option<Place>,
    columns: usize,
    language: Language,
) -> String {
    let (answer, centre) = (&record.case.answer, marked.unwrap_or_default());
    let height = record.output.lines().count().max(answer.height());
    let first_row = centre
        .row
        .saturating_sub(MAX_ROWS / 2)
        .min(height.saturating_sub(MAX_ROWS));
    let rows = first_row..height.min(first_row + MAX_ROWS);
    let side = (columns.saturating_sub(SPARE_COLUMNS) / 2).max(16);
    // With no mistake to go to, the first star is what there is to see.
    let first_seen = || record.row(0).iter().take_while(|it| **it == ' ').count();
    let focus = marked.map_or_else(first_seen, |it| it.column);
    let first_column = if focus < side - 2 {
        0
    } else {
        focus - side / 2
    };
    let lead = if first_column > 0 { "…" } else { "" };
    let shown = |cells: &[char], other: Option<&[char]>| {
        let mut text = lead.to_owned();
        for (column, &cell) in cells.iter().enumerate().skip(first_column).take(side) {
            let is_wrong = other.is_some_and(|it| it.get(column).copied().unwrap_or(' ') != cell);
            let style = if is_wrong { WRONG } else { Style::new() };
            text += &format!("{style}{}{style:#}", symbol(cell));
        }
        text + if cells.len() > first_column + side {
            "…"
        } else {
            ""
        }
    };
    let heading = (
        tr!(language, "yours", "내 출력"),
        tr!(language, "expected", "정답"),
    );
    let mut lines = vec![(String::new(), ' ', heading.0, heading.1)];
    for row in rows.clone() {
        let (got, wanted) = (record.row(row), record.answer_row(row));
        let bare = |cells: &[char]| String::from_iter(cells).trim_end().to_owned();
        let is_marked = marked.is_some_and(|it| it.row == row);
        let sign = if bare(&got) != bare(&wanted) || is_marked {
            'x'
        } else {
            ' '
        };
        lines.push((
            (row + 1).to_string(),
            sign,
            shown(&got, Some(&wanted)),
            shown(&wanted, None),
        ));
        if is_marked {
            let caret = |cells: &[char]| {
                let cells = cells.iter().chain(std::iter::repeat(&' '));
                let before = cells
                    .take(centre.column)
                    .skip(first_column)
                    .map(|&it| symbol(it));
                format!(
                    "{}{RED}^{RED:#}",
                    " ".repeat(width(lead) + width(&String::from_iter(before)))
                )
            };
            lines.push((String::new(), ' ', caret(&got), caret(&wanted)));
        }
    }
    let left = lines
        .iter()
        .map(|(.., yours, _)| width(yours))
        .max()
        .unwrap_or(0)
        + 3;
    let margin = rows.end.to_string().len();
    let mut text = String::new();
    for (label, sign, yours, expected) in &lines {
        let gap = " ".repeat(left - width(yours));
        let line =
            format!("{RED}{sign}{RED:#} {BLUE}{label:>margin$} |{BLUE:#} {yours}{gap}{expected}");
        text += &format!("{}\n", line.trim_end());
    }
    let (from, to) = (rows.start + 1, rows.end);
    let differs = lines.iter().any(|(_, sign, ..)| *sign == 'x');
    let notes = [
        legend(&text, language),
        differs.then(|| tr!(language, "x = a row that differs", "x = 정답과 다른 줄")),
        (rows.len() < height).then(|| {
            tr!(
                language,
                "rows {from} to {to} of {height}",
                "{height}줄 가운데 {from}~{to}번째 줄"
            )
        }),
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten()).join(", ");
    if !notes.is_empty() {
        text += &format!("  {:margin$} {BLUE}={BLUE:#} {notes}\n", "");
    }
    text
}
