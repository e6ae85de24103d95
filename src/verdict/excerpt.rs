//! The few rows and columns round a fault, of the output and of the answer.

use byeol_core::Figure;

use super::Place;
use super::sheet::{judge_row, lines_with_ends};
use crate::encoding::decode_unmarked;

const MAX_ROWS: usize = 6;
const MAX_COLUMNS: usize = 30;

#[derive(Debug)]
pub struct Excerpt {
    pub place: Place,
    pub first_column: usize,
    pub rows: Vec<ExcerptRow>,
}

/// A side is `None` where it has no such row.
#[derive(Debug)]
pub struct ExcerptRow {
    pub row: usize,
    pub yours: Option<Piece>,
    pub expected: Option<Piece>,
}

#[derive(Debug)]
pub struct Piece {
    pub text: String,
    pub goes_on: bool,
}

impl Excerpt {
    /// A CR before the LF is shown only if it `minds_carriage_returns`.
    pub(super) fn around(
        place: Place,
        figure: Figure,
        output: &[u8],
        minds_carriage_returns: bool,
    ) -> Self {
        let height = figure.height() as usize;
        let first_row = place
            .row
            .saturating_sub(2)
            .min(height.max(place.row + 1).saturating_sub(MAX_ROWS));
        let first_column = if place.column < MAX_COLUMNS - 4 {
            0
        } else {
            place.column - MAX_COLUMNS / 2
        };
        let piece = |line: &[u8]| {
            let rest = line.get(first_column..).unwrap_or_default();
            let text = decode_unmarked(&rest[..rest.len().min(8 * MAX_COLUMNS)]);
            Piece {
                text: text.chars().take(MAX_COLUMNS).collect(),
                goes_on: text.chars().count() > MAX_COLUMNS,
            }
        };
        let mut lines = lines_with_ends(output).skip(first_row).map(|line| {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            line.strip_suffix(b"\r")
                .filter(|_| !minds_carriage_returns)
                .unwrap_or(line)
        });
        let rows = (first_row..first_row + MAX_ROWS).map(|row| ExcerptRow {
            row,
            yours: lines.next().map(piece),
            expected: (row < height).then(|| piece(&judge_row(figure, row))),
        });
        let rows = rows
            .filter(|row| row.yours.is_some() || row.expected.is_some())
            .collect();
        Excerpt {
            place,
            first_column,
            rows,
        }
    }
}
