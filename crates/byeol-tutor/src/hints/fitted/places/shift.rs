//! A loop that runs as often as it must, through values that are all too large or too small.

use std::ops::Range;

use super::number::other_sign;
use super::terms::Terms;
use super::{Fitted, Place, Survey, op_of};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::model::{Builtin, Op, Operator, Program};
use crate::syntax::{Edit, Kind, Node};
use crate::words::words;

static RULE: Rule = Rule::fitted("wrong-formula", Effect::Calculates).naming_a_trap();

/// Where the counter is used just once, that use is as natural a place.
const FOR_BOTH_ENDS: u32 = 5;
const FOR_A_TESTED_COUNTER: u32 = 3;
/// Learners count from 0 or 1.
const FOR_AN_ODD_START: u32 = 6;

pub struct Shift<'a> {
    context: &'a Context<'a>,
    the_loop: Node<'a>,
    /// A `range` that begins at 0 has no start.
    start: Option<Node<'a>>,
    bound: Node<'a>,
    first: Sum,
    last: Sum,
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Shift<'a>> {
    let loops = survey.nodes().filter(|it| it.kind().is_loop());
    loops.filter_map(move |it| Shift::new(survey, it))
}

/// A counting loop's counter, start and bound.
fn head(the_loop: Node<'_>) -> Option<(Node<'_>, Option<Node<'_>>, Node<'_>)> {
    if the_loop.is(Kind::ForEach) {
        let values = the_loop.value()?;
        let range = values
            .called_as("reversed")
            .and(values.first_argument())
            .unwrap_or(values);
        return match range
            .called_as(range.vocabulary().range)
            .map(|_| range.arguments())?[..]
        {
            [bound] => Some((the_loop.counter()?, None, bound)),
            [start, bound, ..] => Some((the_loop.counter()?, Some(start), bound)),
            [] => None,
        };
    }
    let (counter, start) = the_loop.first_store()?;
    let (tested, _, bound) = the_loop.condition()?.operation_of("< <= > >=")?;
    (tested.text() == counter.text()).then_some((counter, Some(start), bound))
}

impl<'a> Shift<'a> {
    fn new(survey: Survey<'a, '_>, the_loop: Node<'a>) -> Option<Self> {
        let (context, (counter, start, bound)) = (survey.context, head(the_loop)?);
        let is_modelled = |it: Node| survey.modelled.program.op_of(it).is_some();
        require(
            the_loop.body()?.mentions(counter.text())
                && start.into_iter().chain([bound]).all(is_modelled),
        )?;
        // A test that only repeats the loop's own always holds, and that is the mistake.
        let repeats_its_test = |it: Node| {
            it.is_a_choice()
                && the_loop
                    .condition()
                    .is_some_and(|own| own.spelling() == it.spelling())
        };
        require(!the_loop.body()?.all().any(repeats_its_test))?;
        let mut terms = Terms::at(context, start.unwrap_or(bound));
        let first = start.map_or(Some(Sum::default()), |it| terms.read(it))?;
        let last = terms.read(bound)?;
        let terms = terms.with_variables(Some(counter.text()));
        let mut candidates = numbers_near(Sum::default(), &terms.prices, MAX_COST);
        // A counter that is only tested has a test that can be mended as well.
        let mut uses = the_loop.body()?.tokens_spelt(counter.text());
        let most_terms = i32::from(uses.any(|it| !it.ancestors().any(Node::is_a_choice)));
        let is_plain = |sum: Sum| {
            sum.factors.iter().map(|it| it.abs()).sum::<i32>() <= most_terms
                && sum.constant.abs() < 2
        };
        candidates.retain(|it| matches!(it.formula, Formula::Sum(sum) if is_plain(sum)));
        for it in &mut candidates {
            let Formula::Sum(by) = it.formula else {
                continue;
            };
            let first = first.plus(1, by);
            let is_odd = first.is_fixed() && !(0..=1).contains(&first.constant);
            it.cost += FOR_BOTH_ENDS
                + if most_terms == 0 {
                    FOR_A_TESTED_COUNTER
                } else {
                    0
                }
                + if is_odd { FOR_AN_ODD_START } else { 0 };
        }
        candidates.sort_by_key(|it| it.cost);
        Some(Shift {
            context,
            the_loop,
            start,
            bound,
            first,
            last,
            terms,
            candidates,
        })
    }
}

impl Place for Shift<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.start
            .iter()
            .chain([&self.bound])
            .map(|it| it.range())
            .collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let hole = self
            .terms
            .hole(program, first, self.start.unwrap_or(self.bound));
        let by = program.add(hole);
        for end in self.start.into_iter().chain([self.bound]) {
            program.wrap(op_of(program, end), |_, own| {
                Op::Binary(Operator::Plus, own, by)
            });
        }
        if let (None, Some(range)) = (self.start, self.bound.argument_of()) {
            let (id, ends) = (op_of(program, range), [by, op_of(program, self.bound)]);
            program.ops[id] = Op::Library(Builtin::Range, ends.into());
        }
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (
            Fitted { formula, seen, .. },
            &Shift {
                start,
                bound,
                first,
                last,
                ..
            },
        ) = (&fitted[0], self);
        let &Formula::Sum(by) = formula else {
            return None;
        };
        let values = seen.iter().find(|it| by.at(it).is_some_and(|it| it != 0))?;
        let (was, due) = (first.at(values)?, first.plus(1, by).at(values)?);
        let moment = self.terms.moment(&[Formula::Sum(first), *formula], values);
        let counter = head(self.the_loop)?.0.shown();
        let message = words! {
            "this loop has the right number of rounds, but {counter} counts from {was}{moment}, and the picture needs it to count from {due}",
            "이 반복문은 도는 횟수는 맞는데, {moment}{counter} 값을 {was}부터 셉니다. 그림대로라면 {due}부터 세어야 합니다"; moment
        };
        let written = |sum| {
            self.terms
                .written(&Formula::Sum(sum))
                .replace(' ', self.context.space)
        };
        let (first, mut last) = (written(first.plus(1, by)), last.plus(1, by));
        let mut edit = Edit::new(0, start.unwrap_or(bound).start()..bound.end(), message);
        // `>= 0` is plainer than `> -1`, and `< n` than `<= n - 1`.
        if let Some((sign, other, _)) = other_sign(bound).filter(|it| it.2 == last.constant) {
            (edit, last) = (edit.replacing(sign, other), last.with_constant(0));
        }
        let edit = match start {
            Some(start) => edit.replacing(start, first).replacing(bound, written(last)),
            None => edit.replacing(bound, format!("{first}, {}", written(last))),
        };
        let edit = edit.in_expression(self.the_loop.condition());
        Some(Proposal::new(&RULE, edit))
    }
}
