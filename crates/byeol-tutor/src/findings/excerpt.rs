//! The rows and columns round a mistake, of the output and of the answer.

use serde::Serialize;

use crate::encoding::decode_unmarked;
use crate::problem::{Answer, lines_with_ends};
use crate::verdict::{Place, Whitespace};

/// The most bytes that a character takes.
const CHARACTER_BYTES: usize = 4;

/// How much of the two pictures is kept.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    rows: usize,
    columns: usize,
}

impl Extent {
    pub const TERMINAL: Extent = Extent {
        rows: 6,
        columns: 30,
    };
    pub const PAGE: Extent = Extent {
        rows: 30,
        columns: 60,
    };
}

/// Its columns count characters.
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
    /// The column of `place` counts bytes.
    pub(super) fn around(
        place: Place,
        extent: Extent,
        answer: &Answer,
        output: &[u8],
        whitespace: Whitespace,
    ) -> Self {
        let line = lines_with_ends(output).nth(place.row).unwrap_or_default();
        let before = &line[..place.column.min(line.len())];
        let column = place.column - before.len() + decode_unmarked(before).chars().count();
        let height = answer.height();
        let first_row = place
            .row
            .saturating_sub(extent.rows / 2 - 1)
            .min(height.max(place.row + 1).saturating_sub(extent.rows));
        let first_column = if column < extent.columns - 4 {
            0
        } else {
            column - extent.columns / 2
        };
        let piece = |line: &[u8]| {
            let enough = CHARACTER_BYTES * (first_column + extent.columns + 1);
            let text = decode_unmarked(&line[..line.len().min(enough)]);
            let mut characters = text.chars().skip(first_column);
            Piece {
                text: characters.by_ref().take(extent.columns).collect(),
                goes_on: characters.next().is_some(),
            }
        };
        let mut lines = lines_with_ends(output).skip(first_row).map(|line| {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            line.strip_suffix(b"\r")
                .filter(|_| whitespace != Whitespace::Exact)
                .unwrap_or(line)
        });
        let rows = (first_row..first_row + extent.rows).map(|row| ExcerptRow {
            row,
            yours: lines.next().map(piece),
            expected: (row < height).then(|| piece(&answer.row(row))),
        });
        let rows = rows
            .filter(|row| row.yours.is_some() || row.expected.is_some())
            .collect();
        Excerpt {
            place: Place { column, ..place },
            first_column,
            rows,
        }
    }
}
