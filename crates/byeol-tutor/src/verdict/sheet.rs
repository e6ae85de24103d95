//! An output as rows, to hold against an answer's.

use crate::problem::{Answer, lines};

/// Several times the rows of any figure that can be checked. More are not worth an index.
pub const MAX_LINES: usize = 1 << 16;

pub fn indent(row: &[u8]) -> usize {
    row.iter().take_while(|&&cell| cell == b' ').count()
}

pub struct Sheet<'a> {
    pub bytes: &'a [u8],
    /// Every line, with its trailing blanks.
    pub lines: Vec<&'a [u8]>,
    /// The picture: the lines without trailing whitespace, and without blank lines at the end.
    pub rows: Vec<&'a [u8]>,
}

impl<'a> Sheet<'a> {
    /// None if there are far too many lines for any figure.
    pub fn of(output: &'a [u8]) -> Option<Self> {
        let lines: Vec<_> = lines(output).take(MAX_LINES).collect();
        let mut rows: Vec<_> = lines.iter().map(|line| line.trim_ascii_end()).collect();
        rows.truncate(
            rows.iter()
                .rposition(|row| !row.is_empty())
                .map_or(0, |last| last + 1),
        );
        (lines.len() < MAX_LINES).then_some(Sheet {
            bytes: output,
            lines,
            rows,
        })
    }

    /// Blank past the last.
    pub fn row(&self, row: usize) -> &'a [u8] {
        self.rows.get(row).copied().unwrap_or_default()
    }

    pub fn is_visible(&self, row: usize, column: usize) -> bool {
        self.row(row).get(column).is_some_and(|&cell| cell > b' ')
    }

    /// Whether `height` rows were printed, though the last of them may be blank.
    pub fn has_height(&self, height: usize) -> bool {
        (self.rows.len()..=self.lines.len()).contains(&height)
    }

    pub fn widest_row(&self) -> usize {
        self.rows.iter().map(|row| row.len()).max().unwrap_or(0)
    }

    pub fn widest_line(&self) -> usize {
        self.lines.iter().map(|line| line.len()).max().unwrap_or(0)
    }

    /// Whether it holds nothing but blanks and the characters of `answer`.
    pub fn is_drawn_like(&self, answer: &Answer) -> bool {
        self.rows.iter().all(|row| match answer.star() {
            Some(star) => row.iter().all(|&cell| cell == star || cell == b' '),
            None => row
                .iter()
                .all(|&cell| cell.is_ascii_whitespace() || answer.uses(cell)),
        })
    }

    pub fn shows(&self, answer: &Answer) -> bool {
        self.shows_changed(answer, |row| row)
    }

    /// Whether the picture is `answer` with `change` made to each of its rows.
    pub fn shows_changed(&self, answer: &Answer, change: impl Fn(Vec<u8>) -> Vec<u8>) -> bool {
        self.has_height(answer.height())
            && (0..answer.height())
                .all(|row| change(answer.bare_row(row)).trim_ascii_end() == self.row(row))
    }
}
