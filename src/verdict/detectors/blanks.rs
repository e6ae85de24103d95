//! The stars are right, and the blanks before or after them are not.

use super::{Case, Detected};
use crate::verdict::Whitespace;
use crate::verdict::compare::difference_in_row;
use crate::verdict::finding::Flaw;
use crate::verdict::sheet::{first_star, indent, judge_row, lines_with_ends};

pub fn trailing_blanks(case: &Case) -> Option<Detected> {
    let Case {
        figure,
        sheet,
        whitespace,
    } = *case;
    if !sheet.shows(figure) || whitespace == Whitespace::Loose {
        return None;
    }
    let exact = whitespace == Whitespace::Exact;
    (0..case.height())
        .zip(lines_with_ends(sheet.bytes))
        .find_map(|(row, with_end)| {
            let (line, expected) = (sheet.lines[row], judge_row(figure, row));
            let carriage_return = exact && with_end.ends_with(b"\r\n") && line == expected;
            let column = match exact {
                true if carriage_return || line.len() > expected.len() => expected.len(),
                _ => difference_in_row(figure, row, line, Whitespace::Judge)
                    .filter(|&column| column < line.len())?,
            };
            Some(
                Flaw::TrailingBlanks {
                    count: line.len() - column,
                    carriage_return,
                }
                .at(row, column),
            )
        })
}

pub fn missing_padding(case: &Case) -> Option<Detected> {
    let Case {
        figure,
        sheet,
        whitespace,
    } = *case;
    if !figure.pattern().is_padded() || whitespace == Whitespace::Loose || !sheet.shows(figure) {
        return None;
    }
    let row = sheet.lines[..case.height()]
        .iter()
        .position(|line| line.len() < case.width())?;
    Some(Flaw::MissingPadding.at(row, sheet.lines[row].len()))
}

fn has_an_indent(case: &Case) -> bool {
    (0..case.figure.height()).any(|row| !case.figure.is_star(row, 0))
}

pub fn left_aligned(case: &Case) -> Option<Detected> {
    let unindented = |row: Vec<u8>| row.trim_ascii_start().to_vec();
    (case.sheet.shows_changed(case.figure, unindented) && has_an_indent(case))
        .then(|| Flaw::LeftAligned.into())
}

pub fn shifted(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    if sheet.rows.len() != case.height() || sheet.rows.iter().any(|row| row.is_empty()) {
        return None;
    }
    // The deepest row shows the whole shift; a shallow one may have hit the left edge.
    let (deepest, depth) = (0..case.height())
        .map(|row| (row, first_star(figure, row)))
        .max_by_key(|&(_, depth)| depth)?;
    let by = indent(sheet.row(deepest)) as i64 - depth as i64;
    let distance = by.unsigned_abs() as usize;
    let fits = if by > 0 {
        // A grid of the right width loses the stars that are pushed past its edge.
        [usize::MAX, sheet.widest_row().max(case.width())]
            .into_iter()
            .any(|edge| {
                sheet.shows_changed(figure, |row| {
                    std::iter::repeat_n(b' ', distance)
                        .chain(row)
                        .take(edge)
                        .collect()
                })
            })
    } else {
        // Loops print no indent where it would be negative; a grid loses the stars there.
        by < 0
            && (sheet.shows_changed(figure, |row| row[distance.min(indent(&row))..].to_vec())
                || sheet.shows_changed(figure, |row| {
                    row.get(distance..).unwrap_or_default().to_vec()
                }))
    };
    fits.then(|| {
        Flaw::Shifted {
            by,
            right_for: None,
        }
        .into()
    })
}
