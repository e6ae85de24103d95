//! A window as text, produced a buffer at a time.

use std::io::{self, BufRead, Read};

use unicode_width::UnicodeWidthChar;

use super::{PatternError, Window};

/// Small enough to stay in the processor's cache, large enough to make system calls rare.
const CELLS_PER_CHUNK: usize = 256 * 1024;

/// What follows the last star of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Padding {
    /// What the judge expects: `Full` for problem 2448 and `None` for the rest.
    #[default]
    Judge,
    /// Nothing: the row ends at its last star in the window.
    None,
    /// Blanks, up to the width of the window.
    Full,
}

/// The UTF-8 text of a figure or window, each row ending in LF. Reading it never fails.
///
/// ```
/// use byeol_core::{Padding, Pattern};
///
/// let stairs = "2438".parse::<Pattern>()?.figure(2)?;
/// let text = stairs.text().padding(Padding::Full).star('#')?;
/// assert_eq!(std::io::read_to_string(text)?, "# \n##\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Text {
    window: Window,
    padded: bool,
    star: char,
    next_row: u64,
    next_column: u64,
    chunk: Vec<u8>,
    consumed: usize,
}

impl Text {
    pub(super) fn new(window: Window) -> Self {
        Text {
            padded: window.figure.pattern().is_padded(),
            star: window.figure.pattern().star(),
            next_row: window.rows.start,
            next_column: window.columns.start,
            chunk: Vec::new(),
            consumed: 0,
            window,
        }
    }

    /// Chooses how rows end.
    #[must_use]
    pub fn padding(mut self, padding: Padding) -> Self {
        self.padded = match padding {
            Padding::Judge => self.window.figure.pattern().is_padded(),
            Padding::None => false,
            Padding::Full => true,
        };
        self
    }

    /// Draws with another character. With a double-width one, blanks double too.
    ///
    /// # Errors
    ///
    /// If the character takes no room on a screen, as control and combining characters do.
    pub fn star(mut self, star: char) -> Result<Self, PatternError> {
        if !matches!(star.width(), Some(1 | 2)) || matches!(star, '\u{2028}' | '\u{2029}') {
            return Err(PatternError::InvisibleStar { star });
        }
        self.star = star;
        Ok(self)
    }

    /// How many columns of a terminal the widest row can take.
    pub fn display_width(&self) -> u64 {
        self.window.width() * self.cell_width() as u64
    }

    /// The share of the window's cells that has been produced, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let Window { rows, columns, .. } = &self.window;
        let in_row = (self.next_column - columns.start) as f64 / self.window.width() as f64;
        ((self.next_row - rows.start) as f64 + in_row) / self.window.height() as f64
    }

    fn cell_width(&self) -> usize {
        self.star.width().unwrap_or(1)
    }

    fn refill(&mut self) {
        self.chunk.clear();
        self.consumed = 0;
        while self.next_row < self.window.rows.end && self.chunk.len() < CELLS_PER_CHUNK {
            self.append_rest_of_row();
        }
        if self.star != '*' {
            self.replace_stars();
        }
    }

    /// Appends as much of the current row as the chunk has room for.
    fn append_rest_of_row(&mut self) {
        let Window {
            figure, columns, ..
        } = &self.window;
        let (row, first) = (self.next_row, self.next_column);
        let end = match self.padded {
            true => columns.end,
            false => figure
                .end_of_stars(row, &(first..columns.end))
                .unwrap_or(first),
        };
        let filled = self.chunk.len();
        let count = (end - first).min((CELLS_PER_CHUNK - filled) as u64);
        self.chunk.resize(filled + count as usize, b' ');
        figure.paint(row, first, &mut self.chunk[filled..]);
        self.next_column += count;
        // A full chunk leaves the line feed to the next, so that chunks fill whole pages.
        if self.chunk.len() < CELLS_PER_CHUNK {
            self.chunk.push(b'\n');
            (self.next_row, self.next_column) = (row + 1, columns.start);
        }
    }

    fn replace_stars(&mut self) {
        let mut star = [0; 4];
        let star_length = self.star.encode_utf8(&mut star).len();
        let blank_length = self.cell_width();
        // Every cell writes four bytes and keeps as many as it needs: no copy of varying length.
        let mut replaced = vec![0; self.chunk.len() * star_length.max(blank_length) + 4];
        let mut length = 0;
        for &cell in &self.chunk {
            let (bytes, kept) = match cell {
                b'*' => (star, star_length),
                b' ' => ([b' '; 4], blank_length),
                other => ([other; 4], 1),
            };
            replaced[length..length + 4].copy_from_slice(&bytes);
            length += kept;
        }
        replaced.truncate(length);
        self.chunk = replaced;
    }
}

impl BufRead for Text {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.chunk.len() {
            self.refill();
        }
        Ok(&self.chunk[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed = self.consumed.saturating_add(amount).min(self.chunk.len());
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
