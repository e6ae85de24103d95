//! The places that decided a wrong cell, the likeliest cause first.

use std::ops::Range;

use super::{Difference, Fact, Watched};
use crate::instrument::SiteKind;
use crate::record::{Mistake, Way, Write};
use crate::syntax::{Kind, Node};
use crate::verdict::Place;
use crate::words::words;

impl<'a> Watched<'a> {
    pub fn suspects(self, difference: Difference, mistake: &Mistake) -> Vec<Fact> {
        let row = mistake.place.row;
        let rows = |row: usize| {
            self.row_loops(row)
                .into_iter()
                .map(move |it| self.rows_fact(it))
        };
        let above = || row.checked_sub(1).into_iter().flat_map(rows);
        let mut facts = Vec::new();
        match difference {
            Difference::EndsEarly => {
                let last = row.checked_sub(1).and_then(|row| self.last_step_of(row));
                let skipped = self.skipped(last.unwrap_or(0)..self.record.steps.len(), None);
                facts.extend(
                    skipped
                        .iter()
                        .rev()
                        .map(|&it| self.fact(it))
                        .take(1)
                        .chain(above()),
                );
                facts.extend(last.map(|it| self.end_fact(it, row)));
                facts.extend(
                    skipped
                        .iter()
                        .chain(&last)
                        .flat_map(|&it| self.deciders(it)),
                );
            }
            Difference::ExtraRow | Difference::MissingRow => {
                let is_blank = self.record.row(row).iter().all(|it| it.is_whitespace());
                let ends = [row.saturating_sub(1), row].map(|row| self.row_end(row));
                let is_doubled =
                    is_blank && row > 0 && self.height() > self.record.case.answer.height() + 1;
                facts.extend(
                    ends[1]
                        .filter(|_| is_doubled)
                        .map(|it| self.end_fact(it, row + 1)),
                );
                facts.extend(
                    ends[0]
                        .filter(|_| is_doubled)
                        .map(|it| self.end_fact(it, row)),
                );
                facts.extend(rows(row).chain(above()));
                facts.extend(self.in_a_row(mistake));
            }
            Difference::NoBreak | Difference::EarlyBreak => {
                let before = self.write_at(row, mistake.place.column.wrapping_sub(1));
                facts.extend(self.row_end(row).map(|it| self.end_fact(it, row + 1)));
                facts.extend(before.map(|it| self.write_fact(it)));
                facts.extend(rows(row).chain(self.in_a_row(mistake)));
            }
            Difference::Run { .. } | Difference::Cell => {
                facts = self.in_a_row(mistake);
                let has_its_height = self.height() == self.record.case.answer.height();
                let at = if has_its_height { facts.len() } else { 0 };
                facts.splice(at..at, rows(row).take(1));
            }
        }
        facts
    }

    fn row_end(self, row: usize) -> Option<usize> {
        *self.record.row_ends.get(row)?
    }

    fn last_step_of(self, row: usize) -> Option<usize> {
        let last = self.record.lasting_writes().rfind(|it| it.place.row == row);
        last.map(|it| it.step).or(self.row_end(row))
    }

    fn write_at(self, row: usize, column: usize) -> Option<&'a Write> {
        self.record
            .writes_at(Place { row, column })
            .rfind(|it| !it.is_painted_over)
    }

    /// `row` counts from 1.
    fn end_fact(self, step: usize, row: usize) -> Fact {
        let words = match self.row_end(row - 1) == Some(step) {
            true => words!(
                "this line ends row {row}",
                "이 줄이 출력 {row}번째 줄을 끝내고 줄을 바꿉니다"
            ),
            false => words!(
                "this line writes the last of row {row}",
                "이 줄이 출력 {row}번째 줄의 마지막 부분을 씁니다"
            ),
        };
        Fact {
            mark: self.node(step).first_line(),
            words,
        }
    }

    fn write_fact(self, write: &Write) -> Fact {
        let (row, first) = (write.place.row + 1, write.place.column + 1);
        let place = match first + write.text.chars().count() - 1 {
            last if last == first => {
                words!("row {row}, column {first}", "{row}번째 줄 {first}번째 칸")
            }
            last => words!(
                "row {row}, columns {first} to {last}",
                "{row}번째 줄 {first}~{last}번째 칸"
            ),
        };
        let values = self.values(write.step);
        let call = self.record.steps[write.step]
            .call
            .map(|it| self.record.calls[it].shown());
        let within = call.map_or(words!("", ""), |call| {
            words!(" in {call}", "{call} 안에서 ")
        });
        let words = words! {
            "this line writes {place}{within}{values}",
            "{place}은 {within}이 줄이 썼습니다{values}"; place, within
        };
        Fact {
            mark: self.node(write.step).first_line(),
            words,
        }
    }

    /// The loops that never ran and the tests that failed, of those that would have drawn `wanted`.
    fn skipped(self, steps: Range<usize>, wanted: Option<char>) -> Vec<usize> {
        let would_draw = |code: Node| match wanted {
            Some(wanted) => code
                .all()
                .any(|it| it.is_literal() && it.text().contains(wanted)),
            None => code.prints() || code.has(Kind::Call) || code.all().any(Node::is_literal),
        };
        let is_skipped = |&step: &usize| {
            let body = match self.record.steps[step].outcome {
                Some(false) => self.node(step).enclosing(Kind::If).and_then(Node::body),
                None if self.is_a_loop(step) && self.rounds(step).next().is_none() => {
                    self.node(step).body()
                }
                _ => None,
            };
            body.is_some_and(would_draw)
        };
        steps.filter(is_skipped).collect()
    }

    /// For a wrong cell: what wrote too much there, and what wrote too little before it.
    fn in_a_row(self, mistake: &Mistake) -> Vec<Fact> {
        let Place { row, column } = mistake.place;
        let own = self.write_at(row, column).filter(|_| !mistake.is_missing);
        if self.record.has_a_grid() && mistake.got.is_some() {
            let write = own.or_else(|| self.record.nearest_write(mistake.place));
            return write.map_or(Vec::new(), |it| self.behind(it));
        }
        let before = self.write_at(row, column.wrapping_sub(1));
        let since = before
            .map(|it| it.step)
            .or_else(|| self.last_step_of(row.checked_sub(1)?));
        let until = own.map(|it| it.step).or(self.row_end(row));
        let between = since.unwrap_or(0)..until.unwrap_or(self.record.steps.len());
        let skipped = self.skipped(between, Some(mistake.wanted.unwrap_or('\n')));
        let lacking = skipped.iter().rev().map(|&it| self.with_origins(it));
        let goes_on = |it: &&Write| it.text.chars().last() == mistake.wanted;
        let mut groups = Vec::from_iter(before.filter(goes_on).map(|it| self.behind(it)));
        groups.extend(lacking.take(1));
        groups.extend(own.map(|it| self.behind(it)));
        groups.extend(before.filter(|it| !goes_on(it)).map(|it| self.behind(it)));
        groups.extend(self.row_end(row).map(|it| vec![self.end_fact(it, row + 1)]));
        let mut facts = Vec::new();
        // The second group's best is likelier than the first's worst.
        let mut groups = Vec::from_iter(groups.into_iter().map(Vec::into_iter));
        for (group, count) in [(0, 2), (1, 1), (0, usize::MAX)] {
            facts.extend(
                groups
                    .get_mut(group)
                    .into_iter()
                    .flat_map(|it| it.take(count)),
            );
        }
        facts.extend(groups.into_iter().flatten());
        facts
    }

    /// A write, with what decided that it was made, and where.
    fn behind(self, write: &Write) -> Vec<Fact> {
        let node = self.node(write.step);
        let calculates =
            node.has(Kind::Number) || node.has(Kind::Ternary) || write.way == Way::Stored;
        let uses_values = self
            .names(write.step)
            .iter()
            .any(|it| self.record.value(write.step, it).is_some());
        let is_foreign = write
            .text
            .bytes()
            .any(|it| it > b' ' && !self.record.case.answer.uses(it));
        let is_telling = calculates || uses_values || is_foreign || write.text.chars().count() > 1;
        let (assignments, rounds) = self.origins(write.step);
        let mut facts = self.deciders(write.step);
        let at = if is_telling { 0 } else { facts.len().min(2) };
        let own = std::iter::once(self.write_fact(write)).chain(assignments);
        facts.splice(at..at, own.take(2));
        facts.extend(rounds);
        facts
    }

    fn with_origins(self, step: usize) -> Vec<Fact> {
        let (assignments, rounds) = self.origins(step);
        std::iter::once(self.fact(step))
            .chain(assignments)
            .chain(rounds)
            .collect()
    }

    /// The tests and the nearest loop that made a step run, and where their values came from.
    pub fn deciders(self, step: usize) -> Vec<Fact> {
        let causes = self.record.causes(step);
        let mut near = Vec::new();
        for cause in causes.filter(|&it| self.is(it, SiteKind::Test) || self.is_a_loop(it)) {
            if self.is_a_loop(cause) && self.rows_made_by(cause).is_some() {
                break;
            }
            near.push(cause);
            if self.is_a_loop(cause) {
                break;
            }
        }
        near.truncate(3);
        let origins = Vec::from_iter(near.iter().map(|&it| self.origins(it)));
        let (assignments, rounds): (Vec<_>, Vec<_>) = origins.into_iter().unzip();
        let own = near.iter().map(|&it| self.fact(it));
        own.chain(assignments.into_iter().chain(rounds).flatten())
            .collect()
    }
}
