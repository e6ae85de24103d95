//! Columns that line up on a terminal, beside Hangul and colour codes too.

use std::fmt;

use anstream::adapter::strip_str;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

pub struct Table<const COLUMNS: usize> {
    aligns: [Align; COLUMNS],
    rows: Vec<[String; COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(columns: [(String, Align); COLUMNS]) -> Self {
        Table {
            aligns: columns.each_ref().map(|(_, align)| *align),
            rows: vec![columns.map(|(heading, _)| heading)],
        }
    }

    pub fn push(&mut self, row: [String; COLUMNS]) {
        self.rows.push(row);
    }
}

/// The columns of a terminal that `text` takes.
pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

impl<const COLUMNS: usize> fmt::Display for Table<COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
            self.rows
                .iter()
                .map(|row| width(&row[column]))
                .max()
                .unwrap_or(0)
        });
        for (at, row) in self.rows.iter().enumerate() {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                let padding = " ".repeat(widths[column] - width(cell));
                line.extend(match self.aligns[column] {
                    Align::Left => [cell, &padding, "  "],
                    Align::Right => [&padding, cell, "  "],
                });
            }
            let style = if at == 0 { BOLD } else { Style::new() };
            writeln!(f, "{style}{}{style:#}", line.trim_end())?;
        }
        Ok(())
    }
}
