//! A variable that a loop counts with, and that must be moved on or back once the loop is over.

use std::ops::Range;

use super::restart::last_store;
use super::terms::Terms;
use super::{Fitted, Place, Survey, op_of};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::model::{Op, Operator, Program};
use crate::syntax::{Edit, Kind, Node, layout};
use crate::words::words;

static RULE: Rule = Rule::fitted("missing-statement", Effect::Adds);

/// To undo all the steps, or to prepare the next round, is what `restart` says more plainly.
const FOR_STARTING_AGAIN: u32 = 7;

pub struct Skip<'a> {
    /// The loop, or a print of the variable below it.
    after: Node<'a>,
    name: &'a str,
    next_use: Option<Node<'a>>,
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Skip<'a>> {
    let context = survey.context;
    let is_a_loop = |it: &Node| it.kind().is_loop() && layout::has_room(*it);
    survey.nodes().filter(is_a_loop).flat_map(move |the_loop| {
        let is_stepped = move |name: &&str| {
            let mut steps = the_loop.body().into_iter().flat_map(Node::all);
            steps.any(|it| it.steps(name))
        };
        let names = context.variables.numbers_at(the_loop).into_iter();
        names.filter(is_stepped).flat_map(move |name| {
            // Where the learner moves it on already, or works another value out from it, that is the place to mend.
            let is_moved_on = move |after: &Node| {
                let next = next_use(*after, name)
                    .filter(|&it| !it.kind().is_loop() && !survey.may_print(it));
                let takes_it_over = |it: Node| {
                    it.store()
                        .is_some_and(|it| it.1.is_sum() && it.1.mentions(name))
                };
                next.is_some_and(|it| it.all().any(|it| it.steps(name) || takes_it_over(it)))
            };
            let print = next_use(the_loop, name)
                .filter(|&it| it.is(Kind::Statement) && survey.may_print(it));
            let places = [the_loop]
                .into_iter()
                .chain(print)
                .filter(move |it| !is_moved_on(it));
            places.map(move |after| Skip::new(context, after, name))
        })
    })
}

fn next_use<'a>(after: Node<'a>, name: &str) -> Option<Node<'a>> {
    let mut below = std::iter::successors(after.next_part(), |it| it.next_part());
    below.find(|it| it.mentions(name))
}

/// Whether the variable is set above the loop, which does nothing with it but step it.
fn only_adds_up(the_loop: Node, name: &str) -> bool {
    let is_a_step = |it: Node| it.steps(name) && it.is_in(Kind::Statement);
    let mut uses = the_loop.all_of(Kind::Name).filter(|it| it.text() == name);
    last_store(the_loop, name).is_some() && uses.all(|it| it.ancestors().any(is_a_step))
}

impl<'a> Skip<'a> {
    fn new(context: &'a Context<'a>, after: Node<'a>, name: &'a str) -> Self {
        let terms = Terms::at(context, after).with_variables(Some(name));
        let mut candidates = numbers_near(Sum::default(), &terms.prices, MAX_COST);
        let most_terms = usize::from(after.kind().is_loop());
        // A total that is always off by the same rather has the wrong start.
        let least_terms = usize::from(only_adds_up(after, name));
        candidates.retain(|it| matches!(it.formula, Formula::Sum(sum) if (least_terms..=most_terms).contains(&sum.terms().count())));
        let next_use = next_use(after, name);
        for it in &mut candidates {
            let is_fixed = matches!(it.formula, Formula::Sum(sum) if sum.is_fixed());
            if !(is_fixed && next_use.is_some()) {
                it.cost += FOR_STARTING_AGAIN;
            }
        }
        candidates.sort_by_key(|it| it.cost);
        Skip {
            after,
            name,
            next_use,
            terms,
            candidates,
        }
    }
}

impl Place for Skip<'_> {
    /// Several can follow one loop, in any order.
    fn spans(&self) -> Vec<Range<usize>> {
        Vec::new()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let variable = program.variable(self.name, self.after);
        let amount = self.terms.hole(program, first, self.after);
        let step = Op::Store {
            target: program.add(variable.unwrap_or(Op::Unknown)),
            value: program.add(amount),
            with: Some(Operator::Plus),
            gives_the_old: false,
        };
        program.wrap(op_of(program, self.after), |program, own| {
            Op::Sequence([own, program.add(step)].into())
        });
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (name, Formula::Sum(sum)) = (self.name, fitted[0].formula) else {
            return None;
        };
        let amount = fitted[0].values().find(|&it| it != 0)?;
        let by = amount.unsigned_abs();
        let (sign, sum, wrong) = match amount > 0 {
            true => ("+=", sum, words!("{by} too small", "{by}만큼 작습니다")),
            false => (
                "-=",
                sum.times(-1),
                words!("{by} too large", "{by}만큼 큽니다"),
            ),
        };
        let values = fitted[0]
            .seen
            .iter()
            .find(|it| fitted[0].formula.at(it) == Some(amount))?;
        let moment = self.terms.moment(&[fitted[0].formula], values);
        let (place, message) = match self.next_use {
            _ if !self.after.kind().is_loop() => (
                self.after,
                words! {
                    "the loop above steps `{name}` for each cell, and this print does not, so it is {wrong} for the next",
                    "위의 반복문은 칸마다 `{name}` 값을 바꾸는데 이 출력 뒤에는 바꾸지 않아서, 다음 칸에서 값이 {wrong}"; wrong
                },
            ),
            Some(next) => (
                next,
                words! {
                    "when this is reached{moment}, `{name}` is {wrong}: it is as the loop above has left it",
                    "{moment}여기에 올 때 `{name}` 값이 {wrong}. 위의 반복문이 바꿔 놓은 값 그대로입니다"; wrong, moment
                },
            ),
            None => (
                self.after,
                words! {
                    "this loop leaves `{name}` {wrong} for what is printed next{moment}",
                    "{moment}이 반복문이 끝난 뒤의 `{name}` 값이 다음에 찍을 부분에 필요한 값보다 {wrong}"; wrong, moment
                },
            ),
        };
        let (amount, end) = (
            self.terms.written(&Formula::Sum(sum)),
            self.after.syntax.grammar.statement_end(),
        );
        let patch = layout::after(self.after, &format!("{name} {sign} {amount}{end}"));
        Some(Proposal::new(
            &RULE,
            Edit::new(0, place.first_line(), message).with([patch]),
        ))
    }
}
