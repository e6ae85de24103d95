//! The right output for one input, read a row at a time.

use std::ops::Range;
use std::sync::Arc;

use byeol_core::{Figure, Language};

use crate::words::tr;

/// An output is held in memory to be diagnosed, so the figures that can be checked are bounded.
pub const MAX_CELLS: u64 = 1 << 27;

pub fn can_check(figure: &Figure) -> bool {
    figure.height().saturating_mul(figure.width()) <= MAX_CELLS
}

pub fn too_large_to_check(n: u64, language: Language) -> String {
    let power = MAX_CELLS.ilog2();
    tr!(
        language,
        "N = {n} is too large to check: the figure has over 2^{power} cells",
        "N = {n}: 그림이 2^{power}칸을 넘어 채점할 수 없습니다"
    )
}

/// Each line without its LF or CRLF. The last needs no line end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines_with_ends(text).map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    })
}

pub fn lines_with_ends(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1);
        text.split_off(..length).filter(|line| !line.is_empty())
    })
}

/// Rows and columns count from 0, and a column is a byte. Past the last row, all is blank.
#[derive(Clone, Debug)]
pub struct Answer(Origin);

#[derive(Clone, Debug)]
enum Origin {
    /// Rows are made when they are asked for, since the whole may take many megabytes.
    Figure(Figure),
    Text(Arc<Text>),
}

#[derive(Clone, Debug)]
struct Text {
    bytes: Vec<u8>,
    /// Up to the last row that is not blank.
    rows: Vec<Range<usize>>,
    width: usize,
    /// The visible bytes that occur, sorted.
    alphabet: Vec<u8>,
    /// The characters of its longest row.
    columns: usize,
    ink: Option<char>,
}

impl Answer {
    pub fn of_figure(figure: Figure) -> Self {
        Answer(Origin::Figure(figure))
    }

    pub fn of_text(text: &str) -> Self {
        let (mut rows, mut start) = (Vec::new(), 0);
        for (line, with_end) in lines(text.as_bytes()).zip(lines_with_ends(text.as_bytes())) {
            rows.push(start..start + line.len());
            start += with_end.len();
        }
        let visible_end = text.trim_ascii_end().len();
        rows.retain(|row| row.start < visible_end);
        let mut occurs = [false; 256];
        text.bytes()
            .for_each(|byte| occurs[usize::from(byte)] = true);
        let is_visible = |&byte: &u8| occurs[usize::from(byte)] && !byte.is_ascii_whitespace();
        let mut visible = text.chars().filter(|c| !c.is_ascii_whitespace());
        let ink = visible.next().filter(|&first| visible.all(|c| c == first));
        Answer(Origin::Text(Arc::new(Text {
            ink,
            columns: rows
                .iter()
                .map(|row| text[row.clone()].chars().count())
                .max()
                .unwrap_or(0),
            bytes: text.into(),
            width: rows.iter().map(Range::len).max().unwrap_or(0),
            rows,
            alphabet: (0..=255).filter(is_visible).collect(),
        })))
    }

    /// The figure that it shows, which knows a fractal's parts.
    pub fn figure(&self) -> Option<Figure> {
        match self.0 {
            Origin::Figure(figure) => Some(figure),
            Origin::Text(_) => None,
        }
    }

    pub fn is_a_fractal(&self) -> bool {
        self.figure().is_some_and(|it| it.pattern().is_fractal())
    }

    /// Its exact bytes, if it came from a file. A figure's are its rows, each with an LF.
    pub fn saved_bytes(&self) -> Option<&[u8]> {
        match &self.0 {
            Origin::Figure(_) => None,
            Origin::Text(text) => Some(&text.bytes),
        }
    }

    /// Its exact bytes a line at a time, each with the line end that it has.
    pub fn exact_lines(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
        match self.saved_bytes() {
            Some(bytes) => Box::new(lines_with_ends(bytes).map(Vec::from)),
            None => Box::new((0..self.height()).map(|row| [self.row(row), vec![b'\n']].concat())),
        }
    }

    pub fn height(&self) -> usize {
        match &self.0 {
            Origin::Figure(figure) => figure.height() as usize,
            Origin::Text(text) => text.rows.len(),
        }
    }

    pub fn cells(&self) -> usize {
        self.height() * self.width()
    }

    /// In bytes.
    pub fn width(&self) -> usize {
        match &self.0 {
            Origin::Figure(figure) => figure.width() as usize,
            Origin::Text(text) => text.width,
        }
    }

    /// Its width in characters, which is what a person counts.
    pub fn columns(&self) -> usize {
        match &self.0 {
            Origin::Figure(_) => self.width(),
            Origin::Text(text) => text.columns,
        }
    }

    /// Whether it is a picture whose bytes are its cells. One row of text, such as a sum, is not.
    pub fn is_a_grid(&self) -> bool {
        self.figure().is_some() || (self.height() > 1 && self.columns() == self.width())
    }

    pub fn byte_count(&self) -> u64 {
        match &self.0 {
            Origin::Figure(figure) => figure.byte_count(),
            Origin::Text(text) => text.bytes.len() as u64,
        }
    }

    /// The one character that it is drawn with, if there is only one.
    pub fn ink(&self) -> Option<char> {
        match &self.0 {
            Origin::Figure(figure) => Some(figure.pattern().star()),
            Origin::Text(text) => text.ink,
        }
    }

    /// For an answer that has a single character by chance.
    pub(super) fn forget_ink(&mut self) {
        if let Origin::Text(text) = &mut self.0 {
            Arc::make_mut(text).ink = None;
        }
    }

    /// Its ink, if that is ASCII.
    pub fn star(&self) -> Option<u8> {
        self.ink().filter(char::is_ascii).map(|star| star as u8)
    }

    /// Whether `byte` is one of the visible characters that it is drawn with.
    pub fn uses(&self, byte: u8) -> bool {
        match &self.0 {
            Origin::Figure(_) => self.star() == Some(byte),
            Origin::Text(text) => text.alphabet.binary_search(&byte).is_ok(),
        }
    }

    /// Whether every row is filled with blanks to the figure's width.
    pub fn is_padded(&self) -> bool {
        self.figure()
            .is_some_and(|figure| figure.pattern().is_padded())
    }

    /// A row as it is to be printed, without its line end.
    pub fn row(&self, row: usize) -> Vec<u8> {
        match &self.0 {
            Origin::Figure(_) if self.is_padded() => self.full_row(row),
            Origin::Figure(_) => self.bare_row(row),
            Origin::Text(text) => {
                let range = text.rows.get(row).cloned();
                text.bytes[range.unwrap_or_default()].to_vec()
            }
        }
    }

    /// A row with blanks up to the full width.
    pub fn full_row(&self, row: usize) -> Vec<u8> {
        let Origin::Figure(figure) = self.0 else {
            let mut cells = self.row(row);
            cells.resize(self.width(), b' ');
            return cells;
        };
        let mut cells = vec![0; self.width()];
        figure.fill_row(row as u64, 0, &mut cells);
        if let Some(star) = self.star().filter(|&star| star != b'*') {
            cells
                .iter_mut()
                .filter(|cell| **cell == b'*')
                .for_each(|cell| *cell = star);
        }
        cells
    }

    /// A row up to its last visible character.
    pub fn bare_row(&self, row: usize) -> Vec<u8> {
        let mut cells = match self.0 {
            Origin::Figure(_) => self.full_row(row),
            Origin::Text(_) => self.row(row),
        };
        cells.truncate(match self.star() {
            Some(star) => memchr::memrchr(star, &cells).map_or(0, |last| last + 1),
            None => cells.trim_ascii_end().len(),
        });
        cells
    }

    /// The blanks that a row starts with; 0 for a blank row.
    pub fn indent(&self, row: usize) -> usize {
        match self.0 {
            Origin::Figure(figure) => figure
                .runs(row as u64)
                .next()
                .map_or(0, |run| run.start as usize),
            Origin::Text(_) => self
                .bare_row(row)
                .iter()
                .take_while(|&&cell| cell == b' ')
                .count(),
        }
    }

    pub fn is_visible(&self, row: usize, column: usize) -> bool {
        match &self.0 {
            Origin::Figure(figure) => figure.is_star(row as u64, column as u64),
            Origin::Text(text) => text.rows.get(row).is_some_and(|range| {
                column < range.len() && !text.bytes[range.start + column].is_ascii_whitespace()
            }),
        }
    }
}
