//! An output beside its answer, with every differing cell marked.

use std::ops::Range;

use serde::Serialize;

use crate::encoding::decode_unmarked;
use crate::problem::{Answer, lines};
use crate::verdict::{Place, Whitespace, difference_in_row};
use crate::view::check::diagnostic::{legend, symbol};
use crate::words::Words;

/// Of a larger picture, the part round the first difference is shown.
const MAX_ROWS: usize = 100;
const MAX_COLUMNS: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pictures {
    first_row: usize,
    first_column: usize,
    is_whole: bool,
    rows: Vec<Row>,
    legend: Words,
}

/// A side is `None` where it has no such row.
#[derive(Serialize)]
struct Row {
    yours: Option<String>,
    expected: Option<String>,
    /// The columns that differ, counted from the first that is shown.
    marks: Vec<usize>,
}

/// One row of the output and of the answer, as characters.
struct Pair {
    sides: [Option<Vec<char>>; 2],
    marks_blanks_at_the_end: bool,
}

impl Pair {
    /// A row that never ends is megabytes long, so only about `columns` of it are read.
    fn new(answer: &Answer, row: usize, line: Option<&[u8]>, columns: usize) -> Self {
        let cells = |line: &[u8]| {
            decode_unmarked(&line[..line.len().min(4 * columns)])
                .chars()
                .collect()
        };
        let expected = (row < answer.height()).then(|| answer.row(row));
        Pair {
            sides: [line.map(cells), expected.as_deref().map(cells)],
            marks_blanks_at_the_end: line
                .is_some_and(|line| only_its_end_is_refused(answer, row, line)),
        }
    }

    fn differs_at(&self, column: usize) -> bool {
        let [yours, expected] = self
            .sides
            .each_ref()
            .map(|side| side.as_ref()?.get(column).copied());
        match self.marks_blanks_at_the_end {
            true => yours != expected,
            false => yours.unwrap_or(' ') != expected.unwrap_or(' '),
        }
    }

    fn shown(&self, columns: &Range<usize>) -> Row {
        let [yours, expected] = self.sides.each_ref().map(|side| {
            let cells = side.as_ref()?.iter().take(columns.end).skip(columns.start);
            Some(cells.copied().map(symbol).collect())
        });
        let marks = (0..columns.len()).filter(|at| self.differs_at(columns.start + at));
        Row {
            yours,
            expected,
            marks: marks.collect(),
        }
    }
}

impl Pictures {
    pub fn new(answer: &Answer, output: &[u8], place: Place) -> Self {
        let height = answer.height().max(lines(output).count());
        let shown_rows = window(place.row, height, MAX_ROWS);
        let mut printed = lines(output).skip(shown_rows.start);
        let pair = |row| Pair::new(answer, row, printed.next(), place.column + MAX_COLUMNS + 1);
        let pairs: Vec<_> = shown_rows.clone().map(pair).collect();
        let sides = pairs.iter().flat_map(|pair| &pair.sides).flatten();
        let width = sides.map(Vec::len).max().unwrap_or(0);
        let columns = window(place.column, width, MAX_COLUMNS);

        let rows: Vec<_> = pairs.iter().map(|pair| pair.shown(&columns)).collect();
        let texts = rows.iter().flat_map(|row| [&row.yours, &row.expected]);
        let shown: String = texts.flatten().map(String::as_str).collect();
        Pictures {
            first_row: shown_rows.start,
            first_column: columns.start,
            is_whole: shown_rows.len() == height && columns.len() == width,
            legend: Words::new(|language| legend(&shown, language).unwrap_or_default()),
            rows,
        }
    }
}

/// At most `most` of `length` places, with `centre` in the middle if it cannot be near the start.
fn window(centre: usize, length: usize, most: usize) -> Range<usize> {
    let start = centre
        .saturating_sub(most / 2)
        .min(length.saturating_sub(most));
    start..length.min(start + most)
}

/// Blanks at the end of a row are marked only where they are what the judge refuses.
fn only_its_end_is_refused(answer: &Answer, row: usize, line: &[u8]) -> bool {
    let passes = |whitespace| difference_in_row(answer, row, line, whitespace).is_none();
    row + 1 < answer.height() && passes(Whitespace::Loose) && !passes(Whitespace::Judge)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(answer: &str, output: &str) -> Vec<Vec<usize>> {
        let pictures = Pictures::new(
            &Answer::of_text(answer),
            output.as_bytes(),
            Place::default(),
        );
        pictures.rows.into_iter().map(|row| row.marks).collect()
    }

    #[test]
    fn every_differing_cell_is_marked_on_whichever_side_it_is() {
        assert_eq!(
            marks(" *\n***\n", "*\n*\0\n*\n"),
            [vec![0, 1], vec![1, 2], vec![0]]
        );
    }

    #[test]
    fn blanks_at_the_end_are_marked_only_if_they_are_refused() {
        assert_eq!(
            marks("*\n*\n*\n", "* \n*  \n*   \n"),
            [vec![], vec![1, 2], vec![]]
        );
    }

    #[test]
    fn a_large_picture_is_cut_round_the_difference() {
        let answer = format!("{}\n", "*".repeat(1000)).repeat(1000);
        let mut output = answer.clone().into_bytes();
        output[500 * 1001 + 700] = b'\t';
        let place = Place {
            row: 500,
            column: 700,
        };
        let pictures = Pictures::new(&Answer::of_text(&answer), &output, place);
        assert_eq!(
            (pictures.first_row, pictures.first_column, pictures.is_whole),
            (450, 600, false)
        );
        let row = &pictures.rows[50];
        assert_eq!(row.marks, [100]);
        assert_eq!(row.yours.as_ref().unwrap().chars().nth(100), Some('␉'));
    }
}
