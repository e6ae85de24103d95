//! The places where a hole can be opened, a file for each kind: its candidates, its patch and its words.

mod choice;
mod defined;
mod gap;
mod number;
mod restart;
mod separator;
mod shift;
mod skip;
mod spacing;
mod statement;
mod step;
mod stretch;
mod terms;
mod test;
mod text;
mod upkeep;

use std::ops::Range;

pub use number::NEAREST;

use super::modelled::Modelled;
use crate::fit::{Candidate, Formula, Sum};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rules::gatherer;
use crate::model::{Id, Op, Program};
use crate::syntax::{Edit, Kind, Node};

/// A solution has far fewer of any kind. This bounds the memory that any other source can take.
const MAX_OF_A_KIND: usize = 120;
const MAX_TWINS: usize = 16;
/// What a mistake costs more for being made in several places.
const FOR_TWINS: u32 = 4;

pub trait Place {
    /// The code that it rewrites. An empty range is a point where it adds some.
    fn spans(&self) -> Vec<Range<usize>>;

    /// The candidates of each hole, the cheapest first. No list is empty.
    fn holes(&self) -> Vec<&[Candidate]>;

    /// Its holes get the numbers from `first` on.
    fn open(&self, program: &mut Program, first: usize);

    /// False if a test has become constant, a count is never positive, or an index or a cell has become negative.
    fn is_alive(&self, _fitted: &[Fitted]) -> bool {
        true
    }

    /// How many prompts and other messages it takes away. They must go, whatever else is wrong.
    fn messages(&self) -> usize {
        0
    }

    fn adds(&self) -> Option<Control> {
        None
    }

    fn removes(&self, _node: Node) -> bool {
        false
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal>;
}

/// A fix adds at most one of each: two could draw what the learner never did.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// One with a test or a count of its own.
    Statement,
    Comparison,
}

/// What a hole became, with the values of its terms each time that it was reached.
pub struct Fitted {
    pub formula: Formula,
    pub cost: u32,
    pub seen: Vec<Vec<Option<i64>>>,
}

impl Fitted {
    fn values(&self) -> impl Iterator<Item = i64> {
        self.seen.iter().filter_map(|it| self.formula.at(it))
    }

    fn varies(&self) -> bool {
        self.values().min() != self.values().max()
    }

    /// Which of the [`options`] it is.
    fn option(&self) -> usize {
        self.formula.at(&[]).unwrap_or(0) as usize
    }
}

/// What the places of one source are found in.
#[derive(Clone, Copy)]
struct Survey<'a, 'm> {
    context: &'a Context<'a>,
    modelled: &'m Modelled,
}

impl<'a> Survey<'a, '_> {
    /// Those that the model has, and that may be changed.
    fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        let is_open = move |it: &Node| {
            self.modelled.program.op_of(*it).is_some() && !self.context.is_protected(&it.range())
        };
        self.context.syntax.nodes().filter(is_open)
    }

    /// By itself, through a function, or into a text.
    fn may_print(self, code: Node) -> bool {
        let is_own = |call: Node| call.called_function().is_some();
        code.prints()
            || code.all_of(Kind::Call).any(is_own)
            || gatherer(self.context, code).is_some()
    }
}

pub fn all<'a>(context: &'a Context<'a>, modelled: &Modelled) -> Vec<Box<dyn Place + 'a>> {
    let (survey, mut all) = (Survey { context, modelled }, Vec::new());
    fn boxed<'a>(
        places: impl Iterator<Item = impl Place + 'a>,
    ) -> impl Iterator<Item = Box<dyn Place + 'a>> {
        let usable = places.filter(|it| it.holes().iter().all(|all| !all.is_empty()));
        usable.take(MAX_OF_A_KIND).map(|it| Box::new(it) as _)
    }
    all.extend(boxed(text::all(survey)));
    all.extend(boxed(spacing::all(survey)));
    all.extend(boxed(number::all(survey)));
    all.extend(boxed(defined::all(survey)));
    all.extend(boxed(step::all(survey)));
    all.extend(boxed(shift::all(survey)));
    all.extend(boxed(statement::all(survey)));
    all.extend(boxed(restart::all(survey)));
    all.extend(boxed(skip::all(survey)));
    all.extend(boxed(upkeep::all(survey)));
    all.extend(boxed(stretch::all(survey)));
    all.extend(boxed(gap::all(survey)));
    all.extend(boxed(test::all(survey)));
    all.extend(boxed(choice::all(survey)));
    all
}

pub fn clash(one: &dyn Place, other: &dyn Place) -> bool {
    let overlap =
        |a: &Range<usize>, b: &Range<usize>| a == b || (a.start < b.end && b.start < a.end);
    if one.adds().is_some() && one.adds() == other.adds() {
        return true;
    }
    let others = other.spans();
    one.spans()
        .iter()
        .any(|a| others.iter().any(|b| overlap(a, b)))
}

/// The nodes that have the same key, where there are several: one mistake may be made in them all.
fn twins<'a, Key: PartialEq>(
    nodes: &[Node<'a>],
    key: impl Fn(Node<'a>) -> Key,
) -> Vec<Vec<Node<'a>>> {
    let (mut rest, mut groups) = (nodes.to_vec(), Vec::new());
    while let Some(shared) = rest.first().map(|&it| key(it)) {
        groups.push(Vec::from_iter(rest.extract_if(.., |it| key(*it) == shared)));
    }
    groups.retain(|it| (2..=MAX_TWINS).contains(&it.len()));
    groups
}

/// Each node alone, and then the twins.
fn alone_and_as_twins<'a, Key: PartialEq>(
    nodes: Vec<Node<'a>>,
    key: impl Fn(Node<'a>) -> Key,
) -> Vec<Vec<Node<'a>>> {
    let twins = twins(&nodes, key);
    nodes.into_iter().map(|it| vec![it]).chain(twins).collect()
}

/// One edit for a mistake that is made at each of the nodes.
fn at_each<'a>(nodes: &[Node<'a>], edit_at: impl Fn(Node<'a>) -> Option<Edit>) -> Option<Edit> {
    let mut edit = edit_at(nodes[0])?;
    for &twin in &nodes[1..] {
        edit.join(&edit_at(twin)?);
    }
    Some(edit)
}

fn point(at: usize) -> Range<usize> {
    at..at
}

fn for_twins(nodes: &[Node]) -> u32 {
    if nodes.len() > 1 { FOR_TWINS } else { 0 }
}

fn dearer(by: u32, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.iter_mut().for_each(|it| it.cost += by);
    candidates
}

/// The candidates of a hole that picks one of some options, which have these costs.
fn options(costs: impl IntoIterator<Item = u32>) -> Vec<Candidate> {
    let option = |(number, cost)| Candidate {
        formula: Formula::Sum(Sum::number(number)),
        cost,
    };
    let mut options = Vec::from_iter((0..).zip(costs).map(option));
    options.sort_by_key(|it| it.cost);
    options
}

fn pick(program: &mut Program, hole: usize, options: impl IntoIterator<Item = Op>) -> Op {
    let options = options.into_iter().map(|it| program.add(it)).collect();
    Op::Pick(program.add(Op::Hole(hole, [].into())), options)
}

/// A place is made only of nodes that the model has.
fn op_of(program: &Program, node: Node) -> Id {
    program.op_of(node).expect("the node was lowered")
}
