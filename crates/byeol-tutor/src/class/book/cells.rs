//! A table's cells, each with its place in the file, so that the others need not be written again.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::encoding::Saved;

pub struct Cell {
    pub text: String,
    /// With its quotes.
    pub place: Range<usize>,
}

/// It has at least one cell.
pub struct Row(pub Vec<Cell>);

impl Row {
    pub fn text(&self, column: usize) -> &str {
        self.0.get(column).map_or("", |cell| cell.text.trim())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|cell| cell.text.trim())
    }

    /// How many cells hold something.
    pub fn filled(&self) -> usize {
        self.texts().filter(|text| !text.is_empty()).count()
    }

    pub fn end(&self) -> usize {
        self.0.last().map_or(0, |cell| cell.place.end)
    }
}

/// The error is the line of a quote that is never closed.
pub fn rows(body: &[u8], separator: u8, saved: Saved) -> Result<Vec<Row>, usize> {
    let (mut rows, mut cells, mut at) = (Vec::new(), Vec::new(), 0);
    while at < body.len() || !cells.is_empty() {
        let (start, mut text) = (at, Vec::new());
        // Some write a blank after each comma.
        let blanks = body[at..].iter().take_while(|&&byte| byte == b' ').count();
        let mut is_quoted = body.get(at + blanks) == Some(&b'"');
        if is_quoted {
            at += blanks + 1;
        }
        while is_quoted {
            let line = || 1 + body[..start].iter().filter(|&&byte| byte == b'\n').count();
            let length = memchr::memchr(b'"', &body[at..]).ok_or_else(line)?;
            // A doubled quote stands for one.
            is_quoted = body.get(at + length + 1) == Some(&b'"');
            text.extend(&body[at..at + length + usize::from(is_quoted)]);
            at += length + 1 + usize::from(is_quoted);
        }
        let length = memchr::memchr3(separator, b'\r', b'\n', &body[at..]);
        let end = length.map_or(body.len(), |length| at + length);
        text.extend(&body[at..end]);
        cells.push(Cell {
            text: saved.decode(&text).nfc().collect(),
            place: start..end,
        });
        if body.get(end) != Some(&separator) {
            rows.push(Row(std::mem::take(&mut cells)));
        }
        at = body
            .len()
            .min(end + 1 + usize::from(body[end..].starts_with(b"\r\n")));
    }
    Ok(rows)
}
