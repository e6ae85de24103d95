//! What a record says of one step, in words: the pieces that hints about a run are made of.

mod difference;
mod evaluate;
mod loops;
mod origin;
mod slice;
mod suspects;

use std::ops::Range;

use crate::instrument::SiteKind;
use crate::record::Record;
use crate::syntax::{Edit, Kind, Node, Syntax};
use crate::words::{Words, grouped, words};

pub use difference::Difference;
pub use slice::{Slice, calculates};

const MAX_VALUES_SHOWN: usize = 5;
const MAX_CALLS_SHOWN: usize = 3;

/// A record, with the tree of its source.
#[derive(Clone, Copy)]
pub struct Watched<'a> {
    pub record: &'a Record,
    pub syntax: &'a Syntax,
}

/// A clause about one place of the source, such as "this loop runs 3 times (i = 1)".
pub struct Fact {
    pub mark: Range<usize>,
    pub words: Words,
}

impl<'a> Watched<'a> {
    pub fn leaves_a_statement_out(self) -> bool {
        let mut sites = self.record.sites.iter().enumerate();
        sites.any(|(number, it)| it.kind == SiteKind::Statement && !self.record.reaches(number))
    }

    /// A step's statement, test or loop.
    pub fn node(self, step: usize) -> Node<'a> {
        self.syntax.covering(&self.record.site(step).range)
    }

    pub fn is(self, step: usize, kind: SiteKind) -> bool {
        self.record.site(step).kind == kind
    }

    /// `N = 5`.
    pub fn input(self) -> Words {
        Words::new(|language| self.record.case.label(language))
    }

    /// The names that a step uses, and the counters of the loops round it.
    pub fn telling_names(self, step: usize) -> Vec<&'a str> {
        let mut names = self.node(step).names();
        names.extend(
            self.node(step)
                .ancestors()
                .filter_map(Node::counter)
                .map(Node::text),
        );
        // Before a loop starts, its counter has only what an earlier loop left.
        let own = self
            .node(step)
            .counter()
            .filter(|_| !self.is(step, SiteKind::Round));
        names.retain(|&name| Some(name) != own.map(Node::text));
        names
    }

    /// As in ` (n = 5, i = 2)`.
    pub fn values(self, step: usize) -> String {
        self.values_of(step, &self.telling_names(step))
    }

    /// The same for one piece of code, which may be of another version of the source.
    pub fn values_for(self, step: usize, code: Node) -> String {
        let loops = self.node(step).ancestors().filter(|it| it.kind().is_loop());
        let names = code
            .names()
            .into_iter()
            .chain(loops.filter_map(Node::tested_counter));
        // The sentence itself gives the value of a lone variable.
        self.values_of(
            step,
            &Vec::from_iter(names.filter(|&it| it != code.bare().text())),
        )
    }

    fn values_of(self, step: usize, wanted: &[&str]) -> String {
        let values = self
            .record
            .values(step)
            .filter(|(name, _)| wanted.contains(name));
        let values = values.take(MAX_VALUES_SHOWN);
        let values = Vec::from_iter(values.map(|(name, value)| format!("{name} = {value}")));
        match values.is_empty() {
            true => String::new(),
            false => format!(" ({})", values.join(", ")),
        }
    }

    /// As in `draw(0, 0, 6) → draw(0, 3, 3)`. None at the top level.
    pub fn calls_to(self, step: usize) -> Option<String> {
        let shown = |call: usize| self.record.calls[call].shown();
        let mut calls = Vec::from_iter(self.record.stack(step).map(shown));
        if calls.len() > MAX_CALLS_SHOWN {
            calls.splice(MAX_CALLS_SHOWN - 1..calls.len() - 1, ["…".to_owned()]);
        }
        calls.reverse();
        (!calls.is_empty()).then(|| calls.join(" → "))
    }

    /// What a step of any kind did.
    pub fn fact(self, step: usize) -> Fact {
        let (node, values) = (self.node(step), self.values(step));
        let words = match self.record.steps[step].outcome {
            Some(true) => words!("this test holds{values}", "이 조건은 참입니다{values}"),
            Some(false) => words!(
                "this test does not hold{values}",
                "이 조건은 거짓입니다{values}"
            ),
            None if self.is(step, SiteKind::Round) => {
                let round = self.number_of_round(step);
                words!(
                    "this loop is in its round {round}{values}",
                    "이 반복문은 {round}번째로 돌고 있습니다{values}"
                )
            }
            None if node.kind().is_loop() => match self.rounds(step).count() {
                0 => words!(
                    "this loop does not run at all{values}",
                    "이 반복문은 한 번도 돌지 않습니다{values}"
                ),
                count => words! {
                    "this loop runs {often}{values}",
                    "이 반복문은 {often} 돕니다{values}"; often = times(count)
                },
            },
            None => words!("this line runs{values}", "이 줄이 실행됩니다{values}"),
        };
        Fact {
            mark: node.head(),
            words,
        }
    }

    /// As hints: the first tells what is wrong, and the others only what happened.
    pub fn remarks(self, what: &Words, facts: Vec<Fact>) -> Vec<Edit> {
        let remark = |(rank, Fact { mark, words }): (usize, Fact)| {
            let message = match rank {
                0 => words!("{what}; {words}", "{what}. {words}"; what, words),
                _ => {
                    words!("at {input}, {words}", "{input}일 때 {words}"; input = self.input(), words)
                }
            };
            Edit::remark(mark, message)
        };
        facts.into_iter().enumerate().map(remark).collect()
    }
}

impl<'a> Node<'a> {
    /// Each once. Of a loop, those of its first line.
    pub fn names(self) -> Vec<&'a str> {
        let (head, mut names) = (self.head(), Vec::new());
        for name in self
            .all_of(Kind::Name)
            .filter(|it| head.contains(&it.start()))
        {
            names.extend(Some(name.text()).filter(|it| !names.contains(it)));
        }
        names
    }
}

pub fn times(count: usize) -> Words {
    let number = grouped(count as u64);
    match count {
        1 => words!("once", "1번"),
        2 => words!("twice", "2번"),
        _ => words!("{number} times", "{number}번"),
    }
}

/// `1`, `1 and 2`, or `1, 2 and 3`.
pub fn listed(items: &[impl ToString]) -> Words {
    let items = Vec::from_iter(items.iter().map(ToString::to_string));
    let (all, (last, others)) = (items.join(", "), items.split_last().unzip());
    match (last, others.unwrap_or_default().join(", ")) {
        (Some(last), others) if !others.is_empty() => words!("{others} and {last}", "{all}"),
        _ => words!("{all}", "{all}"),
    }
}
