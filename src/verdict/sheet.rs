//! An output as rows, and the answer's rows to hold them against.

use byeol_core::Figure;

/// Several times the rows of any figure that can be checked. More are not worth an index.
pub const MAX_LINES: usize = 1 << 16;

/// Each line without its LF or CRLF. The last needs no line end.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines_with_ends(output).map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    })
}

pub fn lines_with_ends(mut output: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = memchr::memchr(b'\n', output).map_or(output.len(), |end| end + 1);
        output.split_off(..length).filter(|line| !line.is_empty())
    })
}

/// A row of the answer, at the figure's full width.
pub fn full_row(figure: Figure, row: usize) -> Vec<u8> {
    let mut cells = vec![0; figure.width() as usize];
    figure.fill_row(row as u64, 0, &mut cells);
    cells
}

/// A row of the answer, up to its last star.
pub fn bare_row(figure: Figure, row: usize) -> Vec<u8> {
    let mut cells = full_row(figure, row);
    cells.truncate(memchr::memrchr(b'*', &cells).map_or(0, |last| last + 1));
    cells
}

/// A row of the answer, as `byeol print` gives it.
pub fn judge_row(figure: Figure, row: usize) -> Vec<u8> {
    if figure.pattern().is_padded() {
        full_row(figure, row)
    } else {
        bare_row(figure, row)
    }
}

pub fn indent(row: &[u8]) -> usize {
    row.iter().take_while(|&&cell| cell == b' ').count()
}

pub fn has_star(row: &[u8]) -> bool {
    memchr::memchr(b'*', row).is_some()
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

    pub fn is_star(&self, row: usize, column: usize) -> bool {
        self.row(row).get(column) == Some(&b'*')
    }

    /// Whether `height` rows were printed, though the last of them may be blank.
    pub fn has_height(&self, height: u64) -> bool {
        (self.rows.len()..=self.lines.len()).contains(&(height as usize))
    }

    pub fn widest_row(&self) -> usize {
        self.rows.iter().map(|row| row.len()).max().unwrap_or(0)
    }

    pub fn widest_line(&self) -> usize {
        self.lines.iter().map(|line| line.len()).max().unwrap_or(0)
    }

    pub fn is_only_stars_and_blanks(&self) -> bool {
        self.rows
            .iter()
            .all(|row| row.iter().all(|cell| matches!(cell, b'*' | b' ')))
    }

    pub fn shows(&self, figure: Figure) -> bool {
        self.shows_changed(figure, |row| row)
    }

    /// Whether the picture is `figure` with `change` made to each of its rows.
    pub fn shows_changed(&self, figure: Figure, change: impl Fn(Vec<u8>) -> Vec<u8>) -> bool {
        self.has_height(figure.height())
            && (0..figure.height() as usize)
                .all(|row| change(bare_row(figure, row)).trim_ascii_end() == self.row(row))
    }
}

/// The column at which a row of the answer starts.
pub fn first_star(figure: Figure, row: usize) -> usize {
    figure
        .runs(row as u64)
        .next()
        .map_or(0, |run| run.start as usize)
}
