//! The rows and columns round a mistake, of the output and of the answer, with what differs.

use crate::encoding::decode_unmarked;
use crate::problem::{Answer, lines, lines_with_ends};
use crate::verdict::{Place, Whitespace, difference_in_row};

/// The most bytes that a character takes.
const CHARACTER_BYTES: usize = 4;

/// How much of the two pictures is kept.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    rows: usize,
    columns: usize,
}

impl Extent {
    pub(super) const TERMINAL: Extent = Extent {
        rows: 6,
        columns: 30,
    };
    /// For a page that may be printed.
    pub const PAGE: Extent = Extent {
        rows: 30,
        columns: 60,
    };
    /// For pictures that can be scrolled.
    pub const SITE: Extent = Extent {
        rows: 100,
        columns: 200,
    };
}

/// Its columns count characters.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub place: Place,
    pub first_column: usize,
    pub rows: Vec<ExcerptRow>,
    /// Whether nothing of either picture is left out.
    pub is_whole: bool,
}

/// A side is `None` where it has no such row.
#[derive(Clone, Debug)]
pub struct ExcerptRow {
    pub row: usize,
    pub yours: Option<Piece>,
    pub expected: Option<Piece>,
    /// The columns that differ, counted from the first that is kept.
    pub marks: Vec<usize>,
}

#[derive(Clone, Debug)]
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
        // A row that never ends is megabytes long, so only its start is decoded.
        let piece = |line: &[u8]| {
            let enough = CHARACTER_BYTES * (first_column + extent.columns + 1);
            let text = decode_unmarked(&line[..line.len().min(enough)]);
            let mut characters = text.chars().skip(first_column);
            Piece {
                text: characters.by_ref().take(extent.columns).collect(),
                goes_on: characters.next().is_some(),
            }
        };
        let mut lines = lines(output).skip(first_row);
        let pair = |row| {
            let line = lines.next();
            let sides = [
                line.map(piece),
                (row < height).then(|| piece(&answer.row(row))),
            ];
            let end_counts =
                line.is_some_and(|line| only_its_end_is_refused(answer, row, line, whitespace));
            let marks = differing_columns(&sides, end_counts);
            let [yours, expected] = sides;
            (yours.is_some() || expected.is_some()).then_some(ExcerptRow {
                row,
                yours,
                expected,
                marks,
            })
        };
        let rows: Vec<_> = (first_row..first_row + extent.rows)
            .map_while(pair)
            .collect();
        let is_whole = (first_row, first_column) == (0, 0)
            && height <= extent.rows
            && lines.next().is_none()
            && !rows
                .iter()
                .flat_map(ExcerptRow::pieces)
                .any(|piece| piece.goes_on);
        Excerpt {
            place: Place { column, ..place },
            first_column,
            rows,
            is_whole,
        }
    }
}

impl ExcerptRow {
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.yours.iter().chain(&self.expected)
    }
}

/// A blank looks the same as the end of a row, so the two differ only if `end_counts`.
fn differing_columns(sides: &[Option<Piece>; 2], end_counts: bool) -> Vec<usize> {
    let [yours, expected] = sides
        .each_ref()
        .map(|side| Vec::from_iter(side.iter().flat_map(|piece| piece.text.chars())));
    let past_the_end = (!end_counts).then_some(&' ');
    (0..yours.len().max(expected.len()))
        .filter(|&at| yours.get(at).or(past_the_end) != expected.get(at).or(past_the_end))
        .collect()
}

fn only_its_end_is_refused(
    answer: &Answer,
    row: usize,
    line: &[u8],
    whitespace: Whitespace,
) -> bool {
    let passes = |whitespace| difference_in_row(answer, row, line, whitespace).is_none();
    // The judge lets anything blank follow the last row.
    let is_held_to_it = row + 1 < answer.height() || whitespace == Whitespace::Exact;
    is_held_to_it && passes(Whitespace::Loose) && !passes(whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn excerpt(answer: &str, output: &[u8], place: Place, whitespace: Whitespace) -> Excerpt {
        Excerpt::around(
            place,
            Extent::SITE,
            &Answer::of_text(answer),
            output,
            whitespace,
        )
    }

    fn marks(answer: &str, output: &str, whitespace: Whitespace) -> Vec<Vec<usize>> {
        let excerpt = excerpt(answer, output.as_bytes(), Place::default(), whitespace);
        assert!(excerpt.is_whole);
        excerpt.rows.into_iter().map(|row| row.marks).collect()
    }

    #[test]
    fn every_differing_cell_is_marked_on_whichever_side_it_is() {
        assert_eq!(
            marks(" *\n***\n", "*\n*\0\n*\n", Whitespace::Judge),
            [vec![0, 1], vec![1, 2], vec![0]]
        );
    }

    #[test]
    fn blanks_at_the_end_are_marked_only_if_they_are_refused() {
        let under = |whitespace| marks("*\n*\n*\n", "* \n*  \n*  \n", whitespace);
        assert_eq!(under(Whitespace::Judge), [vec![], vec![1, 2], vec![]]);
        assert_eq!(under(Whitespace::Exact), [vec![1], vec![1, 2], vec![1, 2]]);
        assert!(under(Whitespace::Loose).iter().all(Vec::is_empty));
    }

    #[test]
    fn a_large_picture_is_cut_round_the_difference() {
        let answer = format!("{}\n", "*".repeat(1000)).repeat(1000);
        let mut output = answer.clone().into_bytes();
        output[500 * 1001 + 700] = b'\t';
        let excerpt = excerpt(
            &answer,
            &output,
            Place {
                row: 500,
                column: 700,
            },
            Whitespace::Judge,
        );
        assert_eq!(
            (excerpt.rows.len(), excerpt.first_column, excerpt.is_whole),
            (100, 600, false)
        );
        let row = &excerpt.rows[49];
        assert_eq!((row.row, &row.marks[..]), (500, &[100][..]));
    }
}
