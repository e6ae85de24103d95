//! `k++`, where the picture needs larger steps.

use std::ops::Range;

use super::terms::Terms;
use super::{Fitted, Place, Survey, alone_and_as_twins, at_each, dearer, for_twins, op_of};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::model::{Op, Program};
use crate::syntax::{Edit, Kind, Node};
use crate::words::words;

static RULE: Rule = Rule::fitted("wrong-formula", Effect::Calculates).naming_a_trap();

const FOR_A_STATEMENT: u32 = 3;
/// A loop that runs too often rather has the wrong bound.
const FOR_A_LOOPS_STEP: u32 = 10;

pub struct Step<'a> {
    context: &'a Context<'a>,
    updates: Vec<Node<'a>>,
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Step<'a>> {
    let context = survey.context;
    let stands_alone =
        |it: &Node| it.is(Kind::Update) && (it.is_in(Kind::Statement) || it.is_in(Kind::For));
    let updates = survey.nodes().filter(stands_alone).collect();
    // One variable goes up in the upper half, and down in the lower.
    let stepped = |it: Node<'a>| {
        (
            it.first().map(Node::text),
            it.within(Kind::For).map(|it| it.index),
        )
    };
    alone_and_as_twins(updates, stepped)
        .into_iter()
        .map(move |updates| {
            let update = updates[0];
            let terms = Terms::at(context, update).with_variables(update.first().map(Node::text));
            let mut candidates = numbers_near(Sum::number(1), &terms.prices, MAX_COST);
            let is_a_step = |sum: Sum| match sum.terms().count() {
                0 => sum.constant > 1,
                count => count == 1 && (0..=1).contains(&sum.constant) && sum.factors.contains(&1),
            };
            candidates.retain(|it| matches!(it.formula, Formula::Sum(sum) if is_a_step(sum)));
            let more = if update.is_in(Kind::For) {
                FOR_A_LOOPS_STEP
            } else {
                FOR_A_STATEMENT
            };
            Step {
                context,
                candidates: dearer(more + for_twins(&updates), candidates),
                updates,
                terms,
            }
        })
}

impl Place for Step<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.updates.iter().map(|it| it.range()).collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        for &update in &self.updates {
            let (id, hole) = (
                op_of(program, update),
                self.terms.hole(program, first, update),
            );
            let amount = program.add(hole);
            if let Op::Store { value, .. } = &mut program.ops[id] {
                *value = amount;
            }
        }
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let Fitted { formula, seen, .. } = &fitted[0];
        let values = seen.iter().find(|it| formula.at(it) > Some(1))?;
        let (due, moment) = (formula.at(values)?, self.terms.moment(&[*formula], values));
        let message = words! {
            "this moves by 1 each time, and the picture needs steps of {due}{moment}",
            "여기서는 1씩 움직이는데, 그림에 맞추려면 {moment}{due}씩 움직여야 합니다"; moment
        };
        let (space, amount) = (self.context.space, self.terms.written(formula));
        let at = |update: Node| {
            let (name, sign) = (update.first()?.text(), update.operator().get(..1)?);
            let edit = Edit::new(0, update, message.clone()).in_expression(update);
            Some(edit.becomes(format!("{name}{space}{sign}={space}{amount}")))
        };
        let edit = at_each(&self.updates, at)?;
        Some(Proposal::new(&RULE, edit))
    }
}
