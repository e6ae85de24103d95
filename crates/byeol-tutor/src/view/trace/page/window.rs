//! The part of a large output that a page shows.

use std::ops::Range;

use crate::record::{Mistake, Record, Write};
use crate::verdict::Place;
use crate::view::player::Region;

/// The most rows, and the most columns, that are shown. An output that runs far past its answer is
/// cut sooner, so that the answer can still be seen.
const SIDES: Range<usize> = 40..256;
const TIMES_THE_ANSWER: usize = 3;

pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub is_whole: bool,
}

pub fn is_visible(write: &Write) -> bool {
    !write.text.trim().is_empty()
}

impl Window {
    /// It holds the first mistake, or else the first character that can be seen.
    pub fn of(record: &Record, writes: &[Write], mistake: Option<Mistake>) -> Window {
        let answer = &record.case.answer;
        let (mut height, mut width) = (answer.height().max(1), answer.columns().max(1));
        let mut take_in = |row: usize, columns: usize| {
            (height, width) = (height.max(row + 1), width.max(columns));
        };
        for (row, text) in record.output.trim_end().lines().enumerate() {
            take_in(row, text.trim_end_matches(' ').chars().count());
        }
        let mut visible = writes.iter().filter(|it| is_visible(it));
        for Write { place, text, .. } in visible.clone() {
            take_in(place.row, place.column + text.trim_end().chars().count());
        }
        let mistake = mistake.map(|it| it.place);
        if let Some(place) = mistake {
            take_in(place.row, place.column + 1);
        }
        let centre = mistake.or_else(|| visible.next().map(|it| it.place));
        let centre = centre.unwrap_or_default();
        let side = |all: usize, of_answer: usize, centre: usize| {
            let shown = all.min((TIMES_THE_ANSWER * of_answer).clamp(SIDES.start, SIDES.end));
            let start = if centre < shown {
                0
            } else {
                centre - shown / 2
            };
            let start = start.min(all - shown);
            start..start + shown
        };
        let rows = side(height, answer.height(), centre.row);
        let columns = side(width, answer.columns(), centre.column);
        Window {
            is_whole: (rows.len(), columns.len()) == (height, width),
            rows,
            columns,
        }
    }

    pub fn region(&self) -> Region {
        Region {
            x: self.columns.start as u64 + 1,
            y: self.rows.start as u64 + 1,
            width: self.columns.len() as u64,
            height: self.rows.len() as u64,
        }
    }

    pub fn holds(&self, place: Place) -> bool {
        self.rows.contains(&place.row) && self.columns.contains(&place.column)
    }

    pub fn of_row(&self, row: impl Iterator<Item = char>) -> Vec<char> {
        row.take(self.columns.end)
            .skip(self.columns.start)
            .collect()
    }

    /// `rows` are cut to this window.
    pub fn cells_of(&self, rows: &[Vec<char>]) -> impl Iterator<Item = (Place, char)> {
        self.rows.clone().zip(rows).flat_map(|(row, cells)| {
            let places = self
                .columns
                .clone()
                .map(move |column| Place { row, column });
            places.zip(cells.iter().copied())
        })
    }
}
