//! An array with rows of width W, used past them: cell (r, c + W) is the memory of (r + 1, c).

use super::{Case, Detected};
use crate::verdict::finding::Flaw;
use crate::verdict::sheet::full_row;

/// With narrower rows, almost any blot of stars could be explained.
const MIN_WIDTH: usize = 3;
/// The widths that get a look at the whole output, of those that explain its first stray star.
const MAX_FULL_CHECKS: usize = 8;

pub fn narrow_array(case: &Case) -> Option<Detected> {
    let sheet = case.sheet;
    if sheet.rows.len() != case.height() || sheet.rows.iter().all(|row| *row == sheet.rows[0]) {
        return None;
    }
    let (row, column) = first_stray_star(case)?;
    let printed = sheet.widest_line();
    let widths = (MIN_WIDTH..case.width())
        .rev()
        .filter(|&width| width <= printed + 1);
    let width = widths
        .filter(|&width| has_a_star_as_alias(case, width, row, column))
        .filter(|&width| {
            (row.saturating_sub(1)..case.height().min(row + 8))
                .all(|row| explains_row(case, width, printed, row))
        })
        .take(MAX_FULL_CHECKS)
        .find(|&width| (0..case.height()).all(|row| explains_row(case, width, printed, row)))?;
    Some(Flaw::NarrowArray { width }.at(row, column))
}

fn first_stray_star(case: &Case) -> Option<(usize, usize)> {
    (0..case.height()).find_map(|row| {
        let (line, expected) = (case.sheet.row(row), full_row(case.figure, row));
        if expected.starts_with(line) {
            return None;
        }
        let is_stray =
            |&column: &usize| line[column] == b'*' && expected.get(column) != Some(&b'*');
        Some((row, (0..line.len()).find(is_stray)?))
    })
}

/// The other cells of the figure's box that share the memory of this one.
fn aliases(
    case: &Case,
    width: usize,
    row: usize,
    column: usize,
) -> impl Iterator<Item = (u64, u64)> {
    let (height, columns) = (case.height(), case.width());
    let below = (1..=column / width).map(move |k| (row + k, column - k * width));
    let above = (1..=row).map(move |k| (row - k, column + k * width));
    (below.take_while(move |&(row, _)| row < height))
        .chain(above.take_while(move |&(_, column)| column < columns))
        .map(|(row, column)| (row as u64, column as u64))
}

fn has_a_star_as_alias(case: &Case, width: usize, row: usize, column: usize) -> bool {
    aliases(case, width, row, column).any(|(row, column)| case.figure.is_star(row, column))
}

/// Shared memory prints alike in both places, every stray star is a copy, and a star is missing
/// only where another cell could overwrite it or the row was not printed.
fn explains_row(case: &Case, width: usize, printed: usize, row: usize) -> bool {
    let sheet = case.sheet;
    let printed_in = |row: usize| sheet.lines.get(row).map_or(0, |line| line.len());
    let shared = width
        ..printed_in(row)
            .min(printed_in(row + 1) + width)
            .min(case.width());
    let is_last = row + 1 == case.height();
    if !is_last
        && !shared
            .into_iter()
            .all(|column| sheet.is_star(row, column) == sheet.is_star(row + 1, column - width))
    {
        return false;
    }
    let (line, expected) = (sheet.row(row), full_row(case.figure, row));
    if line == expected.trim_ascii_end() {
        return true;
    }
    (0..line.len().max(expected.len())).all(|column| {
        match (
            line.get(column).unwrap_or(&b' '),
            expected.get(column).unwrap_or(&b' '),
        ) {
            (b'*', b'*') | (b' ', b' ') => true,
            _ if is_last && column >= width => true,
            (b'*', _) => has_a_star_as_alias(case, width, row, column),
            (b' ' | 0, b'*') => {
                column >= printed || aliases(case, width, row, column).next().is_some()
            }
            (other, _) => *other == 0,
        }
    })
}
