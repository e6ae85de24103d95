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

    /// Its rows, without the heading.
    pub fn body(&self) -> &[[String; COLUMNS]] {
        &self.rows[1..]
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
        let columns = Columns {
            aligns: self.aligns,
            widths,
        };
        f.write_str(&columns.heading(&self.rows[0]))?;
        self.rows[1..]
            .iter()
            .try_for_each(|row| f.write_str(&columns.row(row)))
    }
}

/// The layout of a table whose widths are known before its rows are.
pub struct Columns<const COLUMNS: usize> {
    pub aligns: [Align; COLUMNS],
    pub widths: [usize; COLUMNS],
}

impl<const COLUMNS: usize> Columns<COLUMNS> {
    pub fn heading(&self, cells: &[String; COLUMNS]) -> String {
        format!("{BOLD}{}{BOLD:#}\n", self.row(cells).trim_end())
    }

    pub fn row(&self, cells: &[String; COLUMNS]) -> String {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let padding = " ".repeat(self.widths[column].saturating_sub(width(cell)));
            line.extend(match self.aligns[column] {
                Align::Left => [cell, &padding, "  "],
                Align::Right => [&padding, cell, "  "],
            });
        }
        line.trim_end().to_owned() + "\n"
    }
}
