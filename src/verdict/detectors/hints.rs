//! Beginners' slips that have no code of their own. They sharpen the help of a `mismatch`.

use super::Case;
use crate::verdict::finding::Hint;
use crate::verdict::sheet::bare_row;

pub fn hint(case: &Case) -> Option<Hint> {
    let Case { figure, sheet, .. } = *case;
    let cells = || (0..case.height()).flat_map(|row| bare_row(figure, row));
    let stars = || cells().filter(|&cell| cell == b'*');
    let spaced = |row: Vec<u8>| row.iter().flat_map(|&cell| [cell, b' ']).collect();
    let stars_spaced = |row: Vec<u8>| {
        row.iter()
            .flat_map(|&cell| {
                [cell, b' ']
                    .into_iter()
                    .take(if cell == b'*' { 2 } else { 1 })
            })
            .collect()
    };
    let visible = || {
        sheet
            .rows
            .iter()
            .flat_map(|row| row.iter().copied())
            .filter(|&cell| cell != b' ')
    };

    if case.height() < 3 {
        None
    } else if sheet.rows.len() == case.height()
        && sheet.row(0).is_empty()
        && (1..case.height()).all(|row| sheet.row(row) == bare_row(figure, row - 1))
    {
        Some(Hint::CountsFromZero)
    } else if sheet.shows_changed(figure, spaced) || sheet.shows_changed(figure, stars_spaced) {
        Some(Hint::BlankBetweenCells)
    } else if sheet.rows.len() == 1 && visible().eq(stars()) {
        Some(Hint::NoLineBreaks)
    } else if sheet.widest_row() == 1 && visible().eq(stars()) {
        Some(Hint::LineBreakAfterEachCell)
    } else {
        None
    }
}
