//! A loop that runs as often as it must, through values that are all too large or too small.

use std::ops::Range;

use super::number::other_sign;
use super::terms::Terms;
use super::{Fitted, Place, Survey, op_of};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::model::{Op, Operator, Program};
use crate::syntax::{Edit, Kind, Node};
use crate::words::words;

static RULE: Rule = Rule::fitted("wrong-formula", Effect::Calculates).naming_a_trap();

/// Where the counter is used just once, that use is as natural a place.
const FOR_BOTH_ENDS: u32 = 5;
/// Learners count from 0 or 1.
const FOR_AN_ODD_START: u32 = 6;

pub struct Shift<'a> {
    context: &'a Context<'a>,
    the_loop: Node<'a>,
    /// The start and the bound, each with its sum.
    ends: [(Node<'a>, Sum); 2],
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Shift<'a>> {
    let loops = survey.nodes().filter(|it| it.is(Kind::For));
    loops.filter_map(move |it| Shift::new(survey, it))
}

impl<'a> Shift<'a> {
    fn new(survey: Survey<'a, '_>, the_loop: Node<'a>) -> Option<Self> {
        let (context, (counter, start)) = (survey.context, the_loop.first_store()?);
        let (tested, _, bound) = the_loop.condition()?.operation_of("< <= > >=")?;
        require(tested.text() == counter.text() && the_loop.body()?.mentions(counter.text()))?;
        require(
            [start, bound]
                .iter()
                .all(|&it| survey.modelled.program.op_of(it).is_some()),
        )?;
        let mut terms = Terms::at(context, start);
        let ends = [(start, terms.read(start)?), (bound, terms.read(bound)?)];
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
            let first = ends[0].1.plus(1, by);
            let is_odd = first.is_fixed() && !(0..=1).contains(&first.constant);
            it.cost += FOR_BOTH_ENDS + if is_odd { FOR_AN_ODD_START } else { 0 };
        }
        candidates.sort_by_key(|it| it.cost);
        Some(Shift {
            context,
            the_loop,
            ends,
            terms,
            candidates,
        })
    }
}

impl Place for Shift<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.ends.iter().map(|it| it.0.range()).collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let hole = self.terms.hole(program, first, self.ends[0].0);
        let by = program.add(hole);
        for (end, _) in self.ends {
            program.wrap(op_of(program, end), |_, own| {
                Op::Binary(Operator::Plus, own, by)
            });
        }
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (Fitted { formula, seen, .. }, [(start, first), (bound, last)]) =
            (&fitted[0], self.ends);
        let &Formula::Sum(by) = formula else {
            return None;
        };
        let values = seen.iter().find(|it| by.at(it).is_some_and(|it| it != 0))?;
        let (was, due) = (first.at(values)?, first.plus(1, by).at(values)?);
        let moment = self.terms.moment(&[Formula::Sum(first), *formula], values);
        let counter = self.the_loop.first_store()?.0.shown();
        let message = words! {
            "this loop has the right number of rounds, but {counter} counts from {was}{moment}, and the picture needs it to count from {due}",
            "이 반복문은 도는 횟수는 맞는데, {moment}{counter} 값을 {was}부터 셉니다. 그림대로라면 {due}부터 세어야 합니다"; moment
        };
        let written = |sum| {
            self.terms
                .written(&Formula::Sum(sum))
                .replace(' ', self.context.space)
        };
        let ((sign, other, constant), last) = (other_sign(bound)?, last.plus(1, by));
        // `>= 0` is plainer than `> -1`, and `< n` than `<= n - 1`.
        let (plainest, last) = match last.constant == constant {
            true => (other, last.with_constant(0)),
            false => (sign.text(), last),
        };
        let edit = Edit::new(0, start.start()..bound.end(), message)
            .replacing(start, written(first.plus(1, by)))
            .replacing(sign, plainest)
            .replacing(bound, written(last))
            .in_expression(self.the_loop.condition());
        Some(Proposal::new(&RULE, edit))
    }
}
