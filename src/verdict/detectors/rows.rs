//! Whole rows added, dropped or repeated.

use super::{Case, Detected};
use crate::verdict::compare::{first_difference, is_right_so_far};
use crate::verdict::finding::Flaw;
use crate::verdict::sheet::bare_row;

pub fn extra_row(case: &Case) -> Option<Detected> {
    let Case {
        figure,
        sheet,
        whitespace,
    } = *case;
    if sheet.shows(figure) {
        let row = first_difference(figure, sheet.bytes, whitespace)?.row;
        let count = sheet.lines.len() - case.height();
        return (row >= case.height()).then(|| Flaw::ExtraRow { count, blank: true }.at(row, 0));
    }
    let count = sheet
        .rows
        .len()
        .checked_sub(case.height())
        .filter(|&count| count > 0)?;
    let mut expected = (0..case.height())
        .map(|row| bare_row(figure, row))
        .peekable();
    let extra: Vec<_> = (0..sheet.rows.len())
        .filter(|&row| expected.next_if(|due| due == sheet.row(row)).is_none())
        .collect();
    let blank = extra.iter().all(|&row| sheet.row(row).is_empty());
    (extra.len() == count).then(|| Flaw::ExtraRow { count, blank }.at(extra[0], 0))
}

pub fn missing_row(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    let count = case
        .height()
        .checked_sub(sheet.rows.len())
        .filter(|&count| count > 0)?;
    if sheet.rows.is_empty() {
        return None;
    }
    // An unflushed buffer loses the end of the output, from the middle of a row on.
    if sheet.rows.len() > 1 && is_right_so_far(figure, sheet.bytes) {
        return Some(
            Flaw::MissingRow {
                count,
                at_end: true,
            }
            .into(),
        );
    }
    let mut printed = sheet.rows.iter().peekable();
    let missing: Vec<_> = (0..case.height())
        .filter(|&row| {
            printed
                .next_if(|&&line| line == bare_row(figure, row))
                .is_none()
        })
        .collect();
    (missing.len() == count).then(|| {
        Flaw::MissingRow {
            count,
            at_end: missing[0] == sheet.rows.len(),
        }
        .at(missing[0], 0)
    })
}

pub fn identical_rows(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    let all_alike = sheet.rows.len() >= 3 && sheet.rows.iter().all(|row| *row == sheet.rows[0]);
    let should_differ =
        || (1..case.height()).any(|row| bare_row(figure, row) != bare_row(figure, 0));
    (all_alike
        && sheet.rows.len() == case.height()
        && sheet.is_only_stars_and_blanks()
        && should_differ())
    .then(|| Flaw::IdenticalRows.into())
}
