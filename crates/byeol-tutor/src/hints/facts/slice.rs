//! The places that decided a step: its values are followed back, and what made it run outwards.
//!
//! Each place gets a weight, which falls with its distance. Weights only choose which facts are
//! told, and in what order. Every fact is true whatever its weight.

use std::collections::BTreeMap;

use super::{Fact, Watched};
use crate::instrument::SiteKind;
use crate::syntax::{Kind, Node};

/// What is left of a weight after one step back to a value, or outwards to a test or a loop.
const PER_VALUE: f64 = 0.75;
const PER_DECIDER: f64 = 0.85;
/// A variable that holds the very count that is wrong.
const FOR_THE_WRONG_COUNT: f64 = 1.6;
/// Code with no calculation in it, such as `k = 0`, leaves little to get wrong.
pub const IF_PLAIN: f64 = 0.45;
/// A bound shows best in a loop's last round.
const IN_THE_FIRST_ROUND: f64 = 0.7;
const IN_THE_MIDDLE: f64 = 0.6;
/// The loop over the rows, if there are as many as there should be.
const IF_ITS_ROWS_ARE_RIGHT: f64 = 0.4;
/// Code that has run several times, with no mistake so far.
const IF_PROVEN: f64 = 0.8;
const PROVEN_AFTER: usize = 3;
/// Further reasons for one line count for this much.
const PER_FURTHER_REASON: f64 = 0.25;
const LEAST_FOLLOWED: f64 = 0.12;
/// Of the best weight.
const LEAST_TOLD: f64 = 0.25;
const MAX_FOLLOWED: usize = 120;

pub struct Slice<'a> {
    run: Watched<'a>,
    /// By line: the best weight with its fact, and the sum of all.
    lines: BTreeMap<usize, (f64, Fact, f64)>,
    pub wrong_count: Option<i64>,
    has_its_height: bool,
    followed: usize,
}

impl<'a> Slice<'a> {
    pub fn new(run: Watched<'a>) -> Self {
        let has_ended = run.record.verdict.is_about_the_output();
        Slice {
            run,
            lines: BTreeMap::new(),
            wrong_count: None,
            has_its_height: has_ended && run.height() == run.record.case.answer.height(),
            followed: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// One for each line, the weightiest first.
    pub fn facts(self) -> Vec<Fact> {
        let total = |(best, fact, sum): (f64, Fact, f64)| {
            (best + (sum - best).min(best) * PER_FURTHER_REASON, fact)
        };
        let mut facts = Vec::from_iter(self.lines.into_values().map(total));
        facts.sort_by(|one, other| other.0.total_cmp(&one.0));
        let least = facts.first().map_or(0.0, |(best, _)| best * LEAST_TOLD);
        facts
            .into_iter()
            .filter(|(weight, _)| *weight >= least)
            .map(|(_, fact)| fact)
            .collect()
    }

    pub fn add(&mut self, fact: Fact, weight: f64) {
        let line = self.run.syntax.line_number(fact.mark.start);
        let (best, fact, sum) = match self.lines.remove(&line) {
            Some((best, own, sum)) if best >= weight => (best, own, sum),
            known => (weight, fact, known.map_or(0.0, |(.., sum)| sum)),
        };
        self.lines.insert(line, (best, fact, sum + weight));
    }

    /// A loop or a test with the values that it uses.
    pub fn add_decider(&mut self, step: usize, fact: Fact, weight: f64) {
        self.add(fact, weight * self.freshness(step));
        self.follow_values(step, self.run.node(step), weight);
    }

    /// All that is behind a step, without the step itself.
    pub fn follow(&mut self, step: usize, weight: f64) {
        self.follow_values(step, self.run.node(step), weight);
        self.follow_deciders(step, weight);
    }

    fn freshness(&self, step: usize) -> f64 {
        let record = self.run.record;
        let mut earlier = record
            .steps_at(record.steps[step].site)
            .take_while(|&it| it < step);
        if earlier.nth(PROVEN_AFTER - 1).is_some() {
            IF_PROVEN
        } else {
            1.0
        }
    }

    fn as_a_loop(&self, the_loop: usize) -> f64 {
        let is_right = self.has_its_height && self.run.rows_made_by(the_loop).is_some();
        if is_right { IF_ITS_ROWS_ARE_RIGHT } else { 1.0 }
    }

    fn follow_values(&mut self, step: usize, code: Node<'a>, weight: f64) {
        let run = self.run;
        let own_counter = code
            .counter()
            .filter(|_| code.loop_start().is_some() || code.is(Kind::ForEach));
        for name in code.names() {
            // A text that is only added to says nothing of what is added.
            let is_gathered_in =
                run.record.value(step, name).is_none() && run.setting(step, name).is_some();
            let is_own = is_gathered_in || own_counter.is_some_and(|it| it.text() == name);
            if is_own || weight < LEAST_FOLLOWED || self.followed >= MAX_FOLLOWED {
                continue;
            }
            let Some(origin) = run.origin(step, name) else {
                continue;
            };
            self.followed += 1;
            let value = run.record.value(step, name);
            let is_the_count = value.is_some() && value == self.wrong_count && value > Some(1);
            let weight = weight
                * PER_VALUE
                * if is_the_count {
                    FOR_THE_WRONG_COUNT
                } else {
                    1.0
                };
            match run.record.steps[origin.step]
                .cause
                .filter(|_| run.is(origin.step, SiteKind::Round))
            {
                Some(the_loop) => {
                    let weight = weight * self.as_a_loop(the_loop) * self.as_a_round(origin.step);
                    self.add(origin.fact, weight);
                    self.follow_values(the_loop, origin.code, weight);
                }
                None => {
                    let plainness = if calculates(origin.code) {
                        1.0
                    } else {
                        IF_PLAIN
                    };
                    self.add(
                        origin.fact,
                        weight * plainness * self.freshness(origin.step),
                    );
                    self.follow_values(origin.step, origin.code, weight.min(1.0));
                }
            }
        }
    }

    fn as_a_round(&self, round: usize) -> f64 {
        let mut rounds = self.run.record.steps[round]
            .cause
            .into_iter()
            .flat_map(|it| self.run.rounds(it));
        let is_the_first = rounds.next() == Some(round);
        let is_cut_short = self.is_cut_short(round);
        match rounds.last() {
            Some(last) if last == round => 1.0,
            None if !is_cut_short => 1.0,
            _ if is_the_first => IN_THE_FIRST_ROUND,
            _ => IN_THE_MIDDLE,
        }
    }

    /// By a crash, or by the end of the record.
    fn is_cut_short(&self, step: usize) -> bool {
        let record = self.run.record;
        !record.verdict.is_about_the_output() && self.run.span(step).end == record.steps.len()
    }

    fn follow_deciders(&mut self, step: usize, mut weight: f64) {
        let (run, mut inner, mut loops) = (self.run, step, 0);
        for cause in run.record.causes(step) {
            if weight < LEAST_FOLLOWED {
                break;
            }
            for guard in run.guards(cause, inner) {
                self.add_decider(guard, run.fact(guard), weight * PER_DECIDER * PER_DECIDER);
            }
            if run.is(cause, SiteKind::Test) {
                weight *= PER_DECIDER;
                self.add_decider(cause, run.fact(cause), weight);
            } else if run.is_a_loop(cause) {
                // The innermost loop is told by its count, and the others by their round.
                let fact = run.fact(
                    if loops == 0 && run.rows_made_by(cause).is_none() && !self.is_cut_short(cause)
                    {
                        cause
                    } else {
                        inner
                    },
                );
                self.add_decider(
                    cause,
                    fact,
                    weight * self.as_a_loop(cause) * self.as_a_round(inner),
                );
                (weight, loops) = (weight * PER_VALUE, loops + 1);
            } else if !run.is(cause, SiteKind::Round) {
                weight *= PER_DECIDER;
            }
            inner = cause;
        }
    }
}

pub fn calculates(code: Node) -> bool {
    let is_a_calculation = |it: Node| match it.kind() {
        Kind::Number => it.text() != "0",
        Kind::Binary => it.operator() != "<<" || !code.prints(),
        Kind::Assignment => it.operator() != "=" && !it.all().any(Node::is_literal),
        kind => matches!(kind, Kind::Update | Kind::Ternary),
    };
    code.all().any(is_a_calculation)
}

impl Watched<'_> {
    /// The tests between a step and its cause that could have left before it.
    fn guards(self, cause: usize, step: usize) -> Vec<usize> {
        let leaves = |&test: &usize| {
            let body = self.node(test).enclosing(Kind::If).and_then(Node::body);
            body.is_some_and(|it| it.has(Kind::Return) || it.has(Kind::Jump))
        };
        let own = (cause + 1..step).filter(|&it| self.record.steps[it].cause == Some(cause));
        own.filter(|&it| self.is(it, SiteKind::Test))
            .filter(leaves)
            .collect()
    }
}
