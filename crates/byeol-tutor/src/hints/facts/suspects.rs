//! The steps that a wrong cell leads to, by how it is wrong. Their slices have the rest.

use std::collections::HashSet;
use std::ops::Range;

use super::slice::{IF_PLAIN, calculates};
use super::{Difference, Fact, Slice, Watched};
use crate::record::{Mistake, Way, Write};
use crate::syntax::{Kind, Node};
use crate::verdict::Place;
use crate::words::{plural, words};

/// The weights of where a slice starts.
const SURE: f64 = 1.5;
const LIKELY: f64 = 1.0;
const POSSIBLE: f64 = 0.6;
const UNLIKELY: f64 = 0.35;

struct Suspects<'a> {
    run: Watched<'a>,
    slice: Slice<'a>,
    mistake: Mistake,
}

impl Watched<'_> {
    /// The likeliest cause first.
    pub fn suspects(self, difference: Difference, mistake: Mistake) -> Vec<Fact> {
        let (run, row) = (self, mistake.place.row);
        let mut all = Suspects {
            run,
            slice: Slice::new(run),
            mistake,
        };
        let (height, due) = (run.height(), run.record.case.answer.height());
        let above = row.checked_sub(1);
        match difference {
            Difference::EndsEarly => {
                let last = above.and_then(|row| run.last_step_of(row));
                all.passed_over(last.unwrap_or(0)..run.record.steps.len(), None, LIKELY);
                all.row_loops(above, LIKELY);
                all.row_end(above, POSSIBLE);
                all.cell(POSSIBLE);
            }
            Difference::ExtraRow | Difference::MissingRow => {
                if run.record.row(row).iter().all(|it| it.is_whitespace()) && height > due + 1 {
                    all.row_end(Some(row), SURE);
                    all.row_end(above, LIKELY);
                }
                all.row_loops(Some(row), LIKELY);
                all.row_loops(above, 0.9 * LIKELY);
                all.row_end(Some(row), UNLIKELY);
                all.cell(POSSIBLE);
            }
            Difference::NoBreak | Difference::EarlyBreak => {
                all.row_end(Some(row), SURE);
                all.write(all.before(), LIKELY, true);
                all.cell(POSSIBLE);
            }
            Difference::Run { .. } | Difference::Cell => {
                if let Difference::Run { got, .. } = difference {
                    all.slice.wrong_count = Some(got as i64);
                }
                all.cell(LIKELY);
                let rows = plural(height, "row");
                for the_loop in run.row_loops(row).into_iter().filter(|_| height != due) {
                    let Fact { mark, words } = run.rows_fact(the_loop);
                    let words = words! {
                        "{words}; the output has {rows}, and the picture {due}",
                        "{words}. 정답은 {due}줄인데 출력은 {height}줄입니다"; words
                    };
                    all.slice
                        .add_decider(the_loop, Fact { mark, words }, 0.8 * LIKELY);
                }
            }
        }
        if all.slice.is_empty() {
            all.write(
                all.write_at(mistake.place.column).or(all.before()),
                LIKELY,
                true,
            );
            all.row_end(Some(row), POSSIBLE);
        }
        all.slice.facts()
    }

    fn row_end(self, row: usize) -> Option<usize> {
        *self.record.row_ends.get(row)?
    }

    fn last_step_of(self, row: usize) -> Option<usize> {
        let last = self.record.lasting_writes().rfind(|it| it.place.row == row);
        last.map(|it| it.step).or(self.row_end(row))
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
        let (values, call) = (self.values(write.step), self.record.steps[write.step].call);
        let call = call.map(|it| self.record.calls[it].shown());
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
}

impl<'a> Suspects<'a> {
    fn write_at(&self, column: usize) -> Option<&'a Write> {
        let place = Place {
            column,
            ..self.mistake.place
        };
        self.run
            .record
            .writes_at(place)
            .rfind(|it| !it.is_painted_over)
    }

    fn before(&self) -> Option<&'a Write> {
        self.write_at(self.mistake.place.column.checked_sub(1)?)
    }

    fn row_loops(&mut self, row: Option<usize>, weight: f64) {
        for the_loop in row.into_iter().flat_map(|row| self.run.row_loops(row)) {
            self.slice
                .add_decider(the_loop, self.run.rows_fact(the_loop), weight);
        }
    }

    fn row_end(&mut self, row: Option<usize>, weight: f64) {
        let Some((step, number)) = row.and_then(|row| Some((self.run.row_end(row)?, row + 1)))
        else {
            return;
        };
        let words = words!(
            "this line ends row {number}",
            "이 줄이 출력 {number}번째 줄을 끝내고 줄을 바꿉니다"
        );
        let mark = self.run.node(step).first_line();
        self.slice.add(Fact { mark, words }, weight);
        self.slice.follow(step, weight.min(LIKELY));
    }

    /// `is_doubted` if what it writes may be wrong, and not only how often or where.
    fn write(&mut self, write: Option<&Write>, weight: f64, is_doubted: bool) {
        let Some(write) = write else { return };
        let node = self.run.node(write.step);
        let uses_values = node
            .names()
            .iter()
            .any(|it| self.run.record.value(write.step, it).is_some());
        let is_plain = !calculates(node) && !uses_values && write.text.chars().count() == 1;
        let plainness = if is_plain && !is_doubted {
            IF_PLAIN
        } else {
            1.0
        };
        self.slice
            .add(self.run.write_fact(write), 1.1 * weight * plainness);
        self.slice.follow(write.step, weight);
    }

    /// What wrote too much in the wrong cell, and what wrote too little before it.
    fn cell(&mut self, weight: f64) {
        let (
            run,
            Mistake {
                place,
                got,
                wanted,
                is_missing,
                ..
            },
        ) = (self.run, self.mistake);
        let own = self.write_at(place.column).filter(|_| !is_missing);
        let answer = &run.record.case.answer;
        let is_foreign = |it: u8| it > b' ' && !it.is_ascii_digit() && !answer.uses(it);
        if let Some(write) = own.filter(|it| it.text.bytes().any(is_foreign)) {
            return self.slice.add(run.write_fact(write), 4.0 * SURE);
        }
        if run.record.has_a_grid() && got.is_some() {
            return match own {
                Some(_) => self.write(own, weight, true),
                None => self.missing_in_a_grid(weight),
            };
        }
        let before = self.before();
        let above = || run.last_step_of(place.row.checked_sub(1)?);
        // A step's calls run after it has begun, and before it writes.
        let since = before
            .map(|it| it.step)
            .or_else(above)
            .map_or(0, |it| run.span(it).end);
        let until = own.map(|it| it.step).or(run.row_end(place.row));
        let between = since..until.map_or(run.record.steps.len(), |it| run.span(it).end);
        let last = before.and_then(|it| it.text.chars().last());
        let (own_weight, before_weight) = match last {
            Some(_) if last == wanted || own.is_none() => (POSSIBLE, LIKELY),
            _ => (LIKELY, UNLIKELY),
        };
        let replaces = run.record.row(place.row).len() == run.record.answer_row(place.row).len();
        self.write(
            own,
            weight * if replaces { LIKELY } else { own_weight },
            replaces,
        );
        self.write(
            before.filter(|it| Some(*it) != own && !(replaces && answer.is_a_fractal())),
            weight * before_weight,
            false,
        );
        self.passed_over(
            between,
            wanted,
            weight * if last == wanted { POSSIBLE } else { LIKELY },
        );
        let is_gathered = own.or(before).is_some_and(|it| it.way != Way::Printed);
        self.row_end(Some(place.row).filter(|_| is_gathered), weight * UNLIKELY);
    }

    /// Stores that went astray, and else the lines that drew nearest to the cell.
    fn missing_in_a_grid(&mut self, weight: f64) {
        let (run, record, place) = (self.run, self.run.record, self.mistake.place);
        let landed = HashSet::<usize>::from_iter(record.writes.iter().map(|it| it.step));
        let wanted = record.stores.iter().filter(|it| {
            it.value
                .character()
                .is_none_or(|it| Some(it) == self.mistake.wanted)
        });
        if let Some(store) = wanted.clone().find(|it| !landed.contains(&it.step)) {
            let (row, column, values) = (store.row, store.column, run.values(store.step));
            let words = words! {
                "this line stores into [{row}][{column}]{values}, which is never printed",
                "이 줄은 출력되지 않는 칸 [{row}][{column}]에 값을 넣습니다{values}"
            };
            self.slice.add(
                Fact {
                    mark: record.sites[store.site].range.clone(),
                    words,
                },
                weight * SURE,
            );
            self.slice.follow(store.step, weight);
        }
        let away =
            |it: &&Write| it.place.row.abs_diff(place.row) + it.place.column.abs_diff(place.column);
        let (mut strokes, mut sites) = (record.strokes(), HashSet::new());
        strokes.retain(|it| it.text.chars().next() == self.mistake.wanted);
        strokes.sort_by_key(away);
        strokes.retain(|it| sites.insert(record.steps[it.step].site));
        for (write, share) in strokes.into_iter().zip([LIKELY, POSSIBLE]) {
            self.write(Some(write), weight * share, true);
        }
        self.passed_over(
            0..record.steps.len(),
            self.mistake.wanted,
            weight * POSSIBLE,
        );
    }

    /// What drew nothing in these steps and might have drawn `wanted`: a loop that did not run or
    /// is empty, a test that failed, or a jump.
    fn passed_over(&mut self, steps: Range<usize>, wanted: Option<char>, weight: f64) {
        let (run, mut sites) = (self.run, HashSet::new());
        let would_draw = |code: Node| match wanted {
            Some(wanted) => {
                code.all()
                    .any(|it| it.is_literal() && it.text().contains(wanted))
                    || !code.all().any(Node::is_literal)
            }
            None => code.has(Kind::Call) || code.prints() || code.all().any(Node::is_literal),
        };
        for step in steps
            .rev()
            .filter(|&it| sites.insert(run.record.steps[it].site))
        {
            let (node, mut fact) = (run.node(step), run.fact(step));
            let is_suspect = match run.record.steps[step].outcome {
                Some(holds) => {
                    !holds
                        && node
                            .enclosing(Kind::If)
                            .and_then(Node::body)
                            .is_some_and(would_draw)
                }
                None if run.is_a_loop(step)
                    && node.body().is_some_and(|it| it.parts().next().is_none()) =>
                {
                    fact.words = fact.words
                        + &words!(
                            " with nothing in it",
                            ". 그런데 반복할 내용이 비어 있습니다"
                        );
                    true
                }
                None if run.is_a_loop(step) => {
                    run.rounds(step).next().is_none() && node.body().is_some_and(would_draw)
                }
                None if matches!(node.kind(), Kind::Return | Kind::Jump) && node.is_in_a_loop() => {
                    fact.words = words!(
                        "this line leaves the loop's round",
                        "이 줄에서 반복을 빠져나갑니다"
                    );
                    self.slice.follow(step, weight * POSSIBLE);
                    wanted.is_none() || node.is(Kind::Jump)
                }
                None => false,
            };
            if is_suspect {
                self.slice.add_decider(step, fact, 1.05 * weight);
            }
        }
    }
}
