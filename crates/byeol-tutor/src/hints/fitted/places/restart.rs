//! A variable that a loop changes, and that must be set again before it.

use std::ops::Range;

use super::terms::{Terms, changes, is_a_letter};
use super::{Fitted, Place, Survey, dearer, op_of, point};
use crate::fit::{Candidate, Formula, MAX_COST, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::model::{Op, Program};
use crate::syntax::{Edit, Node, layout};
use crate::words::words;

static RULE: Rule = Rule::fitted("missing-statement", Effect::Adds);

const FOR_ZERO: u32 = 14;
const FOR_ANOTHER_VALUE: u32 = 5;

pub struct Restart<'a> {
    context: &'a Context<'a>,
    the_loop: Node<'a>,
    name: &'a str,
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Restart<'a>> {
    let context = survey.context;
    let loops = survey
        .nodes()
        .filter(|it| it.kind().is_loop() && layout::has_room(*it));
    loops.flat_map(move |the_loop| {
        let is_set_just_before = move |name: &str| {
            let mut above =
                std::iter::successors(the_loop.previous_part(), |it| it.previous_part());
            let last = above
                .find(|it| changes(*it, name))
                .filter(|it| !it.kind().is_loop());
            last.is_some() || the_loop.loop_start().is_some_and(|it| changes(it, name))
        };
        let is_stepped = move |name: &str| {
            the_loop
                .all()
                .any(|it| it.is_a_change() && it.is_named(name))
        };
        let names = context.variables.numbers_at(the_loop).into_iter();
        names
            .filter(move |it| is_stepped(it) && !is_set_just_before(it))
            .map(move |name| {
                let stores = context.syntax.nodes().filter_map(Node::store);
                let mut values = stores.filter(|it| it.0.text() == name).map(|it| it.1);
                let (mut terms, letter) = (
                    Terms::at(context, the_loop),
                    values.find(|&it| is_a_letter(it)),
                );
                let zero = letter.and_then(|it| terms.read(it)).unwrap_or_default();
                let terms = terms.with_variables(Some(name));
                let mut candidates = vec![Candidate {
                    formula: Formula::Sum(zero),
                    cost: FOR_ZERO,
                }];
                let others = numbers_near(zero, &terms.prices, MAX_COST);
                candidates.extend(dearer(FOR_ANOTHER_VALUE, others));
                Restart {
                    context,
                    the_loop,
                    name,
                    terms,
                    candidates,
                }
            })
    })
}

impl Place for Restart<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        vec![point(self.the_loop.start())]
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let variable = program
            .variable(self.name, self.the_loop)
            .unwrap_or(Op::Unknown);
        let value = self.terms.hole(program, first, self.the_loop);
        let store = Op::store(program.add(variable), program.add(value));
        program.wrap(op_of(program, self.the_loop), |program, own| {
            Op::Sequence([program.add(store), own].into())
        });
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (name, end) = (self.name, self.context.syntax.grammar.statement_end());
        let message = match self.the_loop.is_in_a_loop() {
            true => words! {
                "`{name}` must start again each time that this loop is reached, and nothing sets it back",
                "이 반복문에 올 때마다 `{name}` 값을 처음부터 다시 세어야 하는데, 되돌리는 코드가 없습니다"
            },
            false => words! {
                "`{name}` does not have its first value when this loop starts",
                "이 반복문이 시작할 때 `{name}`에 시작 값이 들어 있지 않습니다"
            },
        };
        let value = self.terms.written(&fitted[0].formula);
        let patch = layout::before(self.the_loop, &format!("{name} = {value}{end}"));
        Some(Proposal::new(
            &RULE,
            Edit::new(0, self.the_loop.first_line(), message).with([patch]),
        ))
    }
}
