//! One run of a loop: its rounds, and the rows that it makes.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::{Fact, Watched, times};
use crate::instrument::SiteKind;
use crate::syntax::Node;
use crate::words::{plural, words};

impl Watched<'_> {
    pub fn is_a_loop(self, step: usize) -> bool {
        self.is(step, SiteKind::Statement) && self.node(step).kind().is_loop()
    }

    /// The steps at which a loop begins.
    pub fn starts_of(self, the_loop: Node) -> impl Iterator<Item = usize> {
        let range = the_loop.range();
        let is_one = move |&it: &usize| self.record.site(it).range == range && self.is_a_loop(it);
        (0..self.record.steps.len()).filter(is_one)
    }

    /// A step with all those that it made run.
    pub fn span(self, step: usize) -> Range<usize> {
        let later = self.record.steps[step + 1..].iter();
        step..step + 1 + later.take_while(|it| it.cause >= Some(step)).count()
    }

    pub fn rounds(self, the_loop: usize) -> impl Iterator<Item = usize> + Clone {
        let is_own = move |&step: &usize| self.record.steps[step].cause == Some(the_loop);
        self.span(the_loop)
            .filter(is_own)
            .filter(move |&it| self.is(it, SiteKind::Round))
    }

    /// Counted from 1.
    pub fn number_of_round(self, round: usize) -> usize {
        let rounds = self.record.steps[round]
            .cause
            .into_iter()
            .flat_map(|it| self.rounds(it));
        rounds.take_while(|&it| it <= round).count()
    }

    /// The loops round a step, the innermost first.
    pub fn loops_round(self, step: usize) -> impl Iterator<Item = usize> {
        self.record
            .causes(step)
            .filter(move |&it| self.is_a_loop(it))
    }

    /// None for a loop that works within a row, or on a grid.
    pub fn rows_made_by(self, the_loop: usize) -> Option<usize> {
        let (record, span) = (self.record, self.span(the_loop));
        let ended = record
            .row_ends
            .iter()
            .flatten()
            .filter(|it| span.contains(it));
        if let ended @ 1.. = ended.count() {
            let has_no_end = |row: usize| record.row_ends.get(row).copied().flatten().is_none();
            let mut writes = record.lasting_writes().filter(|it| span.contains(&it.step));
            return Some(ended + usize::from(writes.any(|it| has_no_end(it.place.row))));
        }
        // Rows that are gathered in a list get their ends later, and each has one round.
        let rounds = Vec::from_iter(self.rounds(the_loop));
        let mut rounds_by_row = HashMap::<_, BTreeSet<_>>::new();
        for write in record.lasting_writes().filter(|it| span.contains(&it.step)) {
            let round = rounds.partition_point(|&it| it <= write.step);
            rounds_by_row
                .entry(write.place.row)
                .or_default()
                .insert(round);
        }
        let are_apart = rounds_by_row.values().all(|rounds| rounds.len() == 1);
        // A list that is printed twice has more rows in the output than its loop has made.
        let is_each_once = rounds_by_row.len() <= rounds.len();
        (are_apart && is_each_once && rounds_by_row.len() > 1 && !record.has_a_grid())
            .then_some(rounds_by_row.len())
    }

    /// The loops that make a row of the output: that which gathers it, and that which prints it.
    pub fn row_loops(self, row: usize) -> Vec<usize> {
        let writes = self
            .record
            .lasting_writes()
            .filter(|it| it.place.row == row);
        let end = self.record.row_ends.get(row).copied().flatten();
        let mut loops = Vec::new();
        for step in writes.map(|it| it.step).next_back().into_iter().chain(end) {
            let own = self
                .loops_round(step)
                .find(|&it| self.rows_made_by(it).is_some());
            loops.extend(own.filter(|it| !loops.contains(it)));
        }
        loops
    }

    pub fn rows_fact(self, the_loop: usize) -> Fact {
        let (fact, values) = (self.fact(the_loop), self.values(the_loop));
        let Some(count) = self.rows_made_by(the_loop) else {
            return fact;
        };
        let rows = plural(count, "row");
        let words = words! {
            "this loop runs {often}{values} and makes {rows}",
            "이 반복문은 {often} 돌면서{values} {count}줄을 만듭니다"; often = times(self.rounds(the_loop).count())
        };
        Fact { words, ..fact }
    }
}
