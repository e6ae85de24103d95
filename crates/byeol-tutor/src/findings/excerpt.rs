//! The few rows and columns round a mistake, of the output and of the answer.

use serde::Serialize;

use crate::encoding::decode_unmarked;
use crate::problem::{Answer, lines_with_ends};
use crate::verdict::{Place, Whitespace};

const MAX_ROWS: usize = 6;
const MAX_COLUMNS: usize = 30;

#[derive(Clone, Debug, Serialize)]
pub struct Excerpt {
    pub place: Place,
    pub first_column: usize,
    pub rows: Vec<ExcerptRow>,
}

/// A side is `None` where it has no such row.
#[derive(Clone, Debug, Serialize)]
pub struct ExcerptRow {
    pub row: usize,
    pub yours: Option<Piece>,
    pub expected: Option<Piece>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Piece {
    pub text: String,
    pub goes_on: bool,
}

impl Excerpt {
    pub(super) fn around(
        place: Place,
        answer: &Answer,
        output: &[u8],
        whitespace: Whitespace,
    ) -> Self {
        let height = answer.height();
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
                .filter(|_| whitespace != Whitespace::Exact)
                .unwrap_or(line)
        });
        let rows = (first_row..first_row + MAX_ROWS).map(|row| ExcerptRow {
            row,
            yours: lines.next().map(piece),
            expected: (row < height).then(|| piece(&answer.row(row))),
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
