//! A variable that a loop changes, and that must be set again before it.

use std::ops::Range;

use super::terms::{Terms, is_a_letter};
use super::{Fitted, Place, Survey, dearer, op_of};
use crate::fit::{Candidate, Formula, MAX_COST, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::model::{Op, Program};
use crate::syntax::{Edit, Node, layout};
use crate::words::words;

static RULE: Rule = Rule::fitted("missing-statement", Effect::Adds);
static TYPED_IN: Rule = Rule::fitted("typed-in-number", Effect::Adds);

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
            let is_set = last_store(the_loop, name).is_some();
            (is_set && typed_in_too_early(context, the_loop, name).is_none())
                || the_loop.loop_start().is_some_and(|it| it.changes(name))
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

/// The statement above the loop, in its block, that last set the variable.
pub(super) fn last_store<'a>(the_loop: Node<'a>, name: &str) -> Option<Node<'a>> {
    let mut above = std::iter::successors(the_loop.previous_part(), |it| it.previous_part());
    let last = above.find(|it| it.changes(name));
    last.filter(|it| !it.kind().is_loop())
}

/// The number that the variable starts with, if N has not been read by then.
fn typed_in_too_early<'a>(context: &Context, the_loop: Node<'a>, name: &str) -> Option<Node<'a>> {
    let (store, (reading, _)) = (last_store(the_loop, name)?, context.variables.reading()?);
    let mut stores = store.all().filter_map(Node::store);
    let (_, value) = stores.find(|it| it.0.text() == name)?;
    let is_between = (store.end()..the_loop.start()).contains(&reading.start());
    (is_between && value.integer().is_some()).then_some(value)
}

impl Place for Restart<'_> {
    /// Several can stand before one loop, in any order.
    fn spans(&self) -> Vec<Range<usize>> {
        Vec::new()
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
        let Some(number) = typed_in_too_early(self.context, self.the_loop, name) else {
            let edit = Edit::new(0, self.the_loop.first_line(), message);
            return Some(Proposal::new(&RULE, edit.with([patch])));
        };
        let (input, _) = *self.terms.variables_of(&[fitted[0].formula]).last()?;
        let message = words! {
            "`{name}` starts from a fixed value, but the picture needs one that changes with `{input}`, once that has been read",
            "`{name}` 값이 고정된 수에서 시작하는데, `{input}` 값을 읽은 뒤에 그에 따라 정해져야 합니다"
        };
        Some(Proposal::new(
            &TYPED_IN,
            Edit::new(0, number, message).with([patch]),
        ))
    }
}
