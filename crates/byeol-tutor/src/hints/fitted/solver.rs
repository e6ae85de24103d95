//! Finding the cheapest formulas for some places with which every input passes.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::rc::Rc;

use tinyvec::TinyVec;

use super::follower::Follower;
use super::modelled::{Inputs, Modelled};
use super::places::{Fitted, Place};
use crate::fit::{Candidate, by_value};
use crate::model::{Id, Op, Program, Stop, Value, World};
use crate::syntax::{Kind, Node, Syntax};

/// Enough values of a hole to word a sentence from.
const MAX_SEEN: usize = 400;
/// Of the choices that get equally far, the cheapest so many are worth going on from.
const MAX_FURTHEST: usize = 12;
/// What putting a choice aside counts as.
const STEPS_PER_FORK: usize = 8;
const PER_NAME_OR_NUMBER: u32 = 2;

pub enum Attempt {
    /// With its cost, and what each place's holes became.
    Solved(u32, Vec<Vec<Fitted>>),
    Reached(Furthest),
}

/// The numbers of some of a hole's candidates, rising.
pub type Live = Rc<[u32]>;

pub struct Furthest {
    /// The most of the answers that was printed, and the least that this cost.
    pub bytes: usize,
    pub cost: u32,
    /// For each hole, the candidates with which it was.
    pub live: Vec<Live>,
}

impl Furthest {
    /// `choices` have all got equally far.
    fn of(choices: &[Choice], holes: usize) -> Furthest {
        let of_a_hole = |hole: usize| {
            let all = choices.iter().flat_map(|it| it.live[hole].iter().copied());
            Live::from_iter(BTreeSet::from_iter(all))
        };
        let cost = choices.iter().map(|it| it.cost).min();
        Furthest {
            bytes: choices.first().map_or(0, |it| it.progress),
            cost: cost.unwrap_or(u16::MAX.into()),
            live: (0..holes).map(of_a_hole).collect(),
        }
    }
}

/// For each hole, the candidates that have agreed so far.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    cost: u32,
    /// They pass the inputs before this one, and agree on this many of its questions.
    input: Reverse<usize>,
    agreed: Reverse<usize>,
    progress: usize,
    live: Vec<Live>,
}

pub struct Solver<'a> {
    pub inputs: &'a Inputs,
    pub modelled: &'a Modelled,
    pub syntax: &'a Syntax,
    pub places: &'a [&'a dyn Place],
    /// The first so many holes have only these of their candidates.
    pub settled: &'a [Live],
    /// Nothing costlier is tried.
    pub ceiling: u32,
}

struct Run<'a> {
    solver: &'a Solver<'a>,
    holes: &'a [&'a [Candidate]],
    choice: &'a mut Choice,
    waiting: &'a mut BinaryHeap<Reverse<Choice>>,
    follower: Follower<'a>,
    asked: usize,
    /// A loop asks for its bound in each round.
    last: (usize, TinyVec<[Option<i64>; 8]>),
}

impl World for Run<'_> {
    fn print(&mut self, text: &[u8]) -> Result<(), Stop> {
        self.follower.follow(text)
    }

    fn choose(&mut self, hole: usize, values: &[Option<i64>]) -> Result<i64, Stop> {
        self.asked += 1;
        let (all, live) = (self.holes[hole], &self.choice.live[hole]);
        let first = &all[live[0] as usize];
        let is_repeated = self.last.0 == hole && self.last.1 == values;
        if live.len() == 1 || self.asked <= self.choice.agreed.0 || is_repeated {
            return first.formula.at(values).ok_or(Stop::Fault);
        }
        self.last = (hole, values.into());
        let of_others = self.choice.cost - first.cost;
        let affordable =
            live.partition_point(|&it| of_others + all[it as usize].cost <= self.solver.ceiling);
        let groups = by_value(all, &live[..affordable], values);
        self.solver
            .inputs
            .charge(affordable / 2 + STEPS_PER_FORK * groups.len());
        let narrow = |choice: &mut Choice, group: Vec<u32>| {
            choice.cost = of_others + all[group[0] as usize].cost;
            (choice.live[hole], choice.agreed) = (group.into(), Reverse(self.asked));
        };
        let mut groups = groups.into_iter();
        let (value, own) = groups.next().ok_or(Stop::Fault)?;
        for (_, group) in groups {
            let mut other = self.choice.clone();
            narrow(&mut other, group);
            self.waiting.push(Reverse(other));
        }
        narrow(self.choice, own);
        Ok(value)
    }
}

/// A run with one formula at each hole, which keeps their values.
struct Replay(Vec<Fitted>);

impl World for Replay {
    fn print(&mut self, _: &[u8]) -> Result<(), Stop> {
        Ok(())
    }

    fn choose(&mut self, hole: usize, values: &[Option<i64>]) -> Result<i64, Stop> {
        let Fitted { formula, seen, .. } = &mut self.0[hole];
        if seen.len() < MAX_SEEN {
            seen.push(values.to_vec());
        }
        formula.at(values).ok_or(Stop::Fault)
    }
}

impl Solver<'_> {
    pub fn solve(&self, steps: usize) -> Attempt {
        let (mut program, mut holes) = (self.modelled.program.clone(), Vec::new());
        for place in self.places {
            place.open(&mut program, holes.len());
            holes.extend(place.holes());
        }
        let mut waiting = BinaryHeap::from_iter(self.first_choice(&holes).map(Reverse));
        self.inputs.charge(2 * program.ops.len());
        let (end, mut furthest) = (self.inputs.steps() + steps, Vec::<Choice>::new());
        while let Some(Reverse(mut choice)) = waiting.pop().filter(|_| self.inputs.steps() < end) {
            if !self.passes(&program, &holes, &mut choice, &mut waiting) {
                furthest.retain(|it| it.progress >= choice.progress);
                if furthest
                    .first()
                    .is_none_or(|it| it.progress == choice.progress)
                {
                    furthest.push(choice);
                }
            } else if let Some(fitted) = self.checked(&program, &holes, &choice) {
                return Attempt::Solved(choice.cost, fitted);
            }
        }
        furthest.truncate(MAX_FURTHEST);
        Attempt::Reached(Furthest::of(&furthest, holes.len()))
    }

    /// Each hole with all that it can afford. None if even the cheapest cost too much.
    fn first_choice(&self, holes: &[&[Candidate]]) -> Option<Choice> {
        let least = |at: usize| holes[at][self.settled.get(at).map_or(0, |it| it[0] as usize)].cost;
        let cost: u32 = (0..holes.len()).map(least).sum();
        let spare = self.ceiling.checked_sub(cost)?;
        let affordable = |at: usize| {
            let count = holes[at].partition_point(|it| it.cost <= least(at) + spare);
            let settled = self.settled.get(at).cloned();
            settled.unwrap_or_else(|| (0..count as u32).collect())
        };
        Some(Choice {
            cost,
            live: (0..holes.len()).map(affordable).collect(),
            ..Choice::default()
        })
    }

    fn passes(
        &self,
        program: &Program,
        holes: &[&[Candidate]],
        choice: &mut Choice,
        waiting: &mut BinaryHeap<Reverse<Choice>>,
    ) -> bool {
        for (input, expected) in self.inputs.expected.iter().enumerate().skip(choice.input.0) {
            let mut run = Run {
                solver: self,
                holes,
                choice,
                waiting,
                follower: Follower::new(expected),
                asked: 0,
                last: (usize::MAX, TinyVec::new()),
            };
            let ending = self.inputs.run(program, input, &mut run, &mut Vec::new());
            let (passes, progress) = (
                ending.is_ok() && run.follower.is_complete(),
                run.follower.progress,
            );
            choice.progress += progress;
            if !passes {
                return false;
            }
            (choice.input, choice.agreed) = (Reverse(input + 1), Reverse(0));
        }
        true
    }

    /// Gives two operations for each comparison with a hole in it: one runs if it holds, and one if not.
    fn watch_the_changed_tests(&self, program: &mut Program) -> Vec<Id> {
        let spans = self.places.iter().flat_map(|it| it.spans());
        let changed = spans
            .filter(|it| !it.is_empty())
            .map(|it| self.syntax.covering(&it));
        let tests = changed.filter_map(|it| it.ancestors().find(|it| it.is_comparison()));
        let ids = Vec::from_iter(tests.filter_map(|it| program.op_of(it)));
        let watch = |id| {
            let [holds, fails] =
                [true, false].map(|it| program.add(Op::Constant(Value::Truth(it))));
            program.wrap(id, |_, own| Op::If(own, holds, fails));
            [holds, fails]
        };
        ids.into_iter().flat_map(watch).collect()
    }

    /// None if it passes only by switching code off.
    fn checked(
        &self,
        program: &Program,
        holes: &[&[Candidate]],
        choice: &Choice,
    ) -> Option<Vec<Vec<Fitted>>> {
        // Those that are left had the same values throughout, so a much shorter one says it better.
        let plainest = |(all, live): (&&[Candidate], &Live)| {
            let alike = live.iter().map(|&it| all[it as usize]);
            let best = alike.min_by_key(|it| it.cost + PER_NAME_OR_NUMBER * it.formula.length());
            Fitted {
                formula: best.unwrap_or(all[0]).formula,
                cost: all[live[0] as usize].cost,
                seen: Vec::new(),
            }
        };
        let mut replay = Replay(holes.iter().zip(&choice.live).map(plainest).collect());
        let program = &mut program.clone();
        let outcomes = self.watch_the_changed_tests(program);
        let mut has_run = vec![false; program.ops.len()];
        for input in 0..self.inputs.expected.len() {
            self.inputs
                .run(program, input, &mut replay, &mut has_run)
                .ok()?;
        }
        let is_removed = |node: Node| self.places.iter().any(|it| it.removes(node));
        let is_off = |node: Node| {
            let id = program.op_of(node);
            self.modelled.runs(node) && id.is_some_and(|id| !has_run[id]) && !is_removed(node)
        };
        let mut statements = self
            .syntax
            .nodes()
            .filter(|it| it.is_statement() || it.is_in(Kind::Ternary));
        let mut fitted = replay.0.into_iter();
        let of_place = |place: &&dyn Place| {
            let own = Vec::from_iter(fitted.by_ref().take(place.holes().len()));
            place.is_alive(&own).then_some(own)
        };
        let varies = outcomes.iter().all(|&it| has_run[it]);
        (varies && !statements.any(is_off)).then(|| self.places.iter().map(of_place).collect())?
    }
}
