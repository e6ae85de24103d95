//! An array with rows of width W, used past them: cell (r, c + W) is the memory of (r + 1, c).

use std::cell::Cell;
use std::ops::Range;

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::NarrowArray, detect);

/// With narrower rows, almost any blot of stars could be explained.
const MIN_WIDTH: usize = 3;
/// The widths that get a look at the whole output, of those that explain its first stray star.
const MAX_FULL_CHECKS: usize = 8;
const WORK_PER_CELL: usize = 16;

pub fn detect(picture: &Picture) -> Option<Found> {
    let Picture { answer, sheet, .. } = *picture;
    let (height, width) = (answer.height(), answer.width());
    if answer.star().is_none()
        || sheet.rows.len() != height
        || sheet.rows.iter().all(|row| *row == sheet.rows[0])
    {
        return None;
    }
    let (row, column) = first_stray_star(picture)?;
    let printed = sheet.widest_line();
    // Each row that is examined is paid for, so that no output makes the search slow.
    let budget = Cell::new(WORK_PER_CELL * (height * width).max(4096));
    let explains = |found: usize, mut rows: Range<usize>| {
        let cost = width.max(printed) * (width / found).min(height).max(1);
        rows.all(|row| {
            let left = budget.get().checked_sub(cost);
            budget.set(left.unwrap_or(0));
            left.is_some() && explains_row(picture, found, printed, row)
        })
    };
    let found = (MIN_WIDTH..width.min(printed + 2))
        .rev()
        .take_while(|_| budget.get() > 0)
        .filter(|&width| has_a_star_as_alias(picture, width, row, column))
        .filter(|&width| explains(width, row.saturating_sub(1)..height.min(row + 8)))
        .take(MAX_FULL_CHECKS)
        .find(|&width| explains(width, 0..height))?;
    Some(Found::new(|language| {
        let input = picture.case.label(language);
        (
            tr!(language, "each stray character is a copy from the row above or below, {found} columns away", "윗줄에서 넘친 글자가 다음 줄에 찍히거나 그 반대입니다. 두 자리는 늘 {found}칸 떨어져 있습니다"),
            tr!(language, "that is what an array does whose rows are {found} wide; at {input} they need {width}", "배열의 가로가 {found}칸이면 이렇게 됩니다. {input}일 때는 {width}칸이 필요합니다"),
        )
    }).at(row, column))
}

fn first_stray_star(picture: &Picture) -> Option<(usize, usize)> {
    (0..picture.answer.height()).find_map(|row| {
        let (line, expected) = (picture.sheet.row(row), picture.answer.full_row(row));
        if expected.starts_with(line) {
            return None;
        }
        let is_stray = |&column: &usize| {
            picture.answer.uses(line[column]) && expected.get(column) != Some(&line[column])
        };
        Some((row, (0..line.len()).find(is_stray)?))
    })
}

/// The other cells of the figure's box that share the memory of this one.
fn aliases(
    picture: &Picture,
    width: usize,
    row: usize,
    column: usize,
) -> impl Iterator<Item = (usize, usize)> {
    let (height, columns) = (picture.answer.height(), picture.answer.width());
    let below = (1..=column / width).map(move |k| (row + k, column - k * width));
    let above = (1..=row).map(move |k| (row - k, column + k * width));
    (below.take_while(move |&(row, _)| row < height))
        .chain(above.take_while(move |&(_, column)| column < columns))
}

fn has_a_star_as_alias(picture: &Picture, width: usize, row: usize, column: usize) -> bool {
    aliases(picture, width, row, column).any(|(row, column)| picture.answer.is_visible(row, column))
}

/// Shared memory prints alike in both places, every stray star is a copy, and a star is missing
/// only where another cell could overwrite it or the row was not printed.
fn explains_row(picture: &Picture, width: usize, printed: usize, row: usize) -> bool {
    let sheet = picture.sheet;
    let printed_in = |row: usize| sheet.lines.get(row).map_or(0, |line| line.len());
    let shared = width
        ..printed_in(row)
            .min(printed_in(row + 1) + width)
            .min(picture.answer.width());
    let is_last = row + 1 == picture.answer.height();
    if !is_last
        && !shared.into_iter().all(|column| {
            sheet.is_visible(row, column) == sheet.is_visible(row + 1, column - width)
        })
    {
        return false;
    }
    let (line, expected) = (sheet.row(row), picture.answer.full_row(row));
    if line == expected.trim_ascii_end() {
        return true;
    }
    (0..line.len().max(expected.len())).all(|column| {
        match (
            line.get(column).unwrap_or(&b' '),
            expected.get(column).unwrap_or(&b' '),
        ) {
            (found, due) if found == due => true,
            _ if is_last && column >= width => true,
            (&found, _) if picture.answer.uses(found) => {
                has_a_star_as_alias(picture, width, row, column)
            }
            (b' ' | 0, &due) if due != b' ' => {
                column >= printed || aliases(picture, width, row, column).next().is_some()
            }
            (other, _) => *other == 0,
        }
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    /// Drawn into an array whose rows are `width` wide, then printed at the right width.
    fn through_narrow_array(id: u32, n: u64, width: usize, draws_blanks: bool) -> String {
        let text = answer(id, n);
        let mut memory = vec![b' '; text.lines().count() * width];
        memory.resize(memory.len() + text.len(), 0);
        for (r, row) in text.lines().enumerate() {
            for (c, cell) in row
                .bytes()
                .enumerate()
                .filter(|&(_, cell)| cell == b'*' || draws_blanks)
            {
                memory[r * width + c] = cell;
            }
        }
        let rows = text
            .lines()
            .enumerate()
            .map(|(r, row)| String::from_utf8_lossy(&memory[r * width..][..row.len()]) + "\n");
        rows.collect()
    }

    #[test]
    fn it_is_named_with_its_width() {
        for (id, width, draws_blanks, n) in [
            (2448, 150, false, 96),
            (2448, 96, false, 96),
            (2448, 150, true, 96),
            (2447, 200, false, 243),
            (2447, 100, false, 243),
            (2442, 101, false, 53),
        ] {
            let report = checked(id, move |n| {
                through_narrow_array(id, n, width, draws_blanks)
            });
            assert_eq!(
                (failed_n(&report), code(&report)),
                (n, "narrow-array"),
                "{id}"
            );
            assert!(help(&report).contains(&format!("rows are {width} wide")));
        }
    }
}
