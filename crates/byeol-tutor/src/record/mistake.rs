//! A record beside the answer: which cells are wrong, and which of them came first.

use std::collections::{HashMap, HashSet};

use super::model::{Record, Way, Write};
use crate::verdict::{Place, Verdict, first_difference};

/// A line that writes this many of each hundred cells, all alike, only prepares the grid.
const BACKGROUND_PERCENT: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub place: Place,
    /// The step that wrote the cell. If none did, the nearest write's, or the last of a crash.
    pub step: Option<usize>,
    /// None past the end of the row or the output, or of the answer's.
    pub got: Option<char>,
    pub wanted: Option<char>,
    /// Nothing was drawn there: the cell is absent, or still the background of a grid.
    pub is_missing: bool,
}

impl Record {
    pub fn answer_rows(&self) -> Vec<Vec<char>> {
        Vec::from_iter((0..self.case.answer.height()).map(|row| self.answer_row(row)))
    }

    pub fn row(&self, row: usize) -> Vec<char> {
        let line = self.output.lines().nth(row);
        line.unwrap_or_default().chars().collect()
    }

    /// Empty past the last.
    pub fn answer_row(&self, row: usize) -> Vec<char> {
        let answer = &self.case.answer;
        let bytes = (row < answer.height()).then(|| answer.row(row));
        String::from_utf8_lossy(&bytes.unwrap_or_default())
            .chars()
            .collect()
    }

    /// Whether it can be seen to be wrong. Blanks at the end of a row cannot.
    pub fn is_wrong_at(&self, Place { row, column }: Place) -> bool {
        let shown = |cells: Vec<char>| cells.get(column).copied().unwrap_or(' ');
        shown(self.row(row)) != shown(self.answer_row(row))
    }

    /// Whether the picture was drawn in a grid, and so in any order.
    pub fn has_a_grid(&self) -> bool {
        self.writes.iter().any(|write| write.way == Way::Stored)
    }

    /// The writes that make the picture, without those that prepare a grid or fill its gaps.
    pub fn strokes(&self) -> Vec<&Write> {
        if !self.has_a_grid() {
            return self.writes.iter().collect();
        }
        let mut by_site = HashMap::<_, (HashSet<_>, HashSet<char>)>::new();
        for write in &self.writes {
            let (places, characters) = by_site.entry(self.steps[write.step].site).or_default();
            places.extend(write.cells().map(|(it, _)| (it.row, it.column)));
            characters.extend(write.text.chars());
        }
        let cells: usize = self.output.lines().map(|row| row.chars().count()).sum();
        let prepares = |write: &&Write| {
            let (places, characters) = &by_site[&self.steps[write.step].site];
            characters.len() == 1 && places.len() * 100 >= cells * BACKGROUND_PERCENT
        };
        let drawn = self
            .writes
            .iter()
            .skip_while(|it| it.way != Way::Stored || prepares(it));
        let is_a_gap = |it: &Write| it.way != Way::Stored && it.text.trim().is_empty();
        drawn
            .filter(|it| it.way != Way::Printed && !is_a_gap(it))
            .collect()
    }

    /// In a grid it is the earliest wrong write that stays, and otherwise the first wrong cell.
    pub fn first_mistake(&self) -> Option<Mistake> {
        if self.verdict == Verdict::Accepted {
            return None;
        }
        let strokes = self.strokes();
        let place = self
            .first_wrong_stroke(&strokes)
            .or_else(|| self.first_wrong_cell());
        let last_step = self.steps.len().checked_sub(1).filter(|_| self.is_whole());
        let Some(place) = place else {
            let place = Place {
                row: self.case.answer.height(),
                column: 0,
            };
            let (got, wanted, is_missing) = (None, None, true);
            return Some(Mistake {
                place,
                step: last_step,
                got,
                wanted,
                is_missing,
            });
        };
        let writer = strokes
            .iter()
            .rfind(|it| !it.is_painted_over && it.covers(place));
        let got = self.row(place.row).get(place.column).copied();
        let instead = || match self.verdict == Verdict::RuntimeError && got.is_none() {
            true => last_step,
            false => self.nearest_write(place).map(|it| it.step),
        };
        Some(Mistake {
            place,
            step: writer.map(|it| it.step).or_else(instead),
            got,
            wanted: self.answer_row(place.row).get(place.column).copied(),
            is_missing: writer.is_none(),
        })
    }

    fn first_wrong_stroke(&self, strokes: &[&Write]) -> Option<Place> {
        let mut answer_rows = HashMap::new();
        let lasting = strokes
            .iter()
            .filter(|it| self.has_a_grid() && !it.is_painted_over);
        let wrong = lasting
            .flat_map(|it| it.cells())
            .find(|&(Place { row, column }, got)| {
                let wanted = answer_rows
                    .entry(row)
                    .or_insert_with(|| self.answer_row(row));
                wanted.get(column).copied().unwrap_or(' ') != got
            });
        Some(wrong?.0)
    }

    /// By the judge's rules, so that a blank too many at the end of a row counts.
    pub fn first_wrong_cell(&self) -> Option<Place> {
        let (answer, output) = (&self.case.answer, self.output.as_bytes());
        let seen = first_difference(answer, output, crate::verdict::Whitespace::Loose);
        let row = seen
            .or_else(|| first_difference(answer, output, self.whitespace))?
            .row;
        let (got, wanted) = (self.row(row), self.answer_row(row));
        let column = got.iter().zip(&wanted).take_while(|(a, b)| a == b).count();
        Some(Place { row, column })
    }

    /// For a cell that nothing wrote. Of two as near, it is the one that was written later.
    pub fn nearest_write(&self, place: Place) -> Option<&Write> {
        let nearness = |write: &&Write| {
            let is_seen = |(_, c): &(Place, char)| !c.is_whitespace();
            let away = |(it, _): (Place, char)| {
                2 * it.row.abs_diff(place.row) + it.column.abs_diff(place.column)
            };
            let nearest_seen = write.cells().filter(is_seen).map(away).min();
            (
                nearest_seen.is_none(),
                nearest_seen.or_else(|| write.cells().map(away).min()),
            )
        };
        let lasting = self.strokes().into_iter().filter(|it| !it.is_painted_over);
        lasting.rev().min_by_key(nearness)
    }

    /// If nothing was printed, the characters that were stored in a grid, at their own indices.
    pub fn unprinted_writes(&self) -> Vec<Write> {
        let has_crashed = self.verdict == Verdict::RuntimeError;
        let is_made = |step: usize| !has_crashed || step + 1 < self.steps.len();
        let stores = self.stores.iter().filter(|it| is_made(it.step));
        let writes = stores.filter_map(|store| {
            let (row, column) = (store.row.try_into().ok()?, store.column.try_into().ok()?);
            Some(Write {
                place: Place { row, column },
                text: store.value.character()?.into(),
                step: store.step,
                way: Way::Stored,
                is_painted_over: false,
            })
        });
        writes
            .take_while(|_| self.output.trim().is_empty())
            .collect()
    }
}
