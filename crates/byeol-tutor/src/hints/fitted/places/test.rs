//! A test that is wrong, too wide or too narrow.

use std::ops::Range;

use super::terms::Terms;
use super::{Control, Fitted, Place, Survey, dearer, op_of, point};
use crate::fit::{Candidate, Formula, Relation, Test, comparisons_near, tests};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::hints::rules::for_making_up;
use crate::model::{Op, Program, Value};
use crate::syntax::{Edit, Kind, Node, Role, is_among};
use crate::words::words;

static WRONG: Rule = Rule::fitted("wrong-formula", Effect::Calculates);
static MISSING: Rule = Rule::fitted("missing-condition", Effect::Other);

const FOR_A_FURTHER_TEST: u32 = 20;

#[derive(Clone, Copy)]
enum Change {
    Replaces(Test),
    Narrows,
    Widens,
}

pub struct Condition<'a> {
    context: &'a Context<'a>,
    node: Node<'a>,
    change: Change,
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Condition<'a>> {
    let context = survey.context;
    let replaced = survey.nodes().filter(|it| it.is_comparison());
    let replaced = replaced.filter_map(move |it| Condition::replacing(context, it));
    let branches = survey
        .nodes()
        .filter(|it| matches!(it.kind(), Kind::If | Kind::Ternary));
    let extended = move |node: Node<'a>| {
        [Change::Narrows, Change::Widens].map(|change| {
            let terms = Terms::at(context, node).with_variables(None);
            let candidates = dearer(FOR_A_FURTHER_TEST, tests(&terms.prices));
            Condition {
                context,
                node,
                change,
                terms,
                candidates,
            }
        })
    };
    let tests = branches
        .filter_map(Node::condition)
        .filter(|&it| asks_only_for_the_place(it));
    replaced.chain(tests.flat_map(extended))
}

/// If a test of a flag, a cell or a function's result is wrong, the mistake is where that got its value.
fn asks_only_for_the_place(test: Node) -> bool {
    let is_a_result = |it: Node| {
        it.is(Kind::Subscript)
            || it.called_function().is_some()
            || it.is_decided_earlier()
            || is_a_tally(it)
    };
    !test.all().any(is_a_result)
}

/// A variable that counts how often some test has held.
fn is_a_tally(name: Node) -> bool {
    let mut branches = name
        .enclosing_loop()
        .into_iter()
        .flat_map(|it| it.all_of(Kind::If));
    name.is(Kind::Name)
        && branches.any(|it| {
            !it.holds(name)
                && it
                    .field("consequence")
                    .is_some_and(|it| it.prints() && it.all().any(|it| it.steps(name.text())))
        })
}

impl<'a> Condition<'a> {
    fn replacing(context: &'a Context<'a>, node: Node<'a>) -> Option<Self> {
        let (left, sign, right) = node.operation()?;
        let (relation, _) = Relation::SIGNS
            .into_iter()
            .find(|it| sign.text().get(..2).unwrap_or(sign.text()) == it.1)?;
        let mut terms = Terms::at(context, node);
        let own = Test {
            left: terms.read(left)?,
            relation,
            right: terms.read(right)?,
        };
        let terms = terms.with_variables(None);
        let candidates = comparisons_near(own, &terms.prices);
        let mut candidates = dearer(for_making_up(right, true), candidates);
        // A loop keeps its counter, and its bound is a number of its own.
        if node
            .ancestors()
            .any(|it| it.kind().is_loop() && it.condition() == Some(node))
        {
            candidates.retain(|it| matches!(it.formula, Formula::Test(it) if it.left == own.left && it.right.factors == own.right.factors));
        }
        Some(Condition {
            context,
            node,
            change: Change::Replaces(own),
            terms,
            candidates,
        })
    }
}

impl Place for Condition<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        match self.change {
            Change::Replaces(_) => vec![self.node.range()],
            _ => vec![point(self.node.end())],
        }
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let hole = self.terms.hole(program, first, self.node);
        program.wrap(op_of(program, self.node), |program, own| {
            let mut truth = |holds| program.add(Op::Constant(Value::Truth(holds)));
            let (holds, fails) = (truth(true), truth(false));
            match self.change {
                Change::Replaces(_) => hole,
                Change::Narrows => Op::If(own, program.add(hole), fails),
                Change::Widens => Op::If(own, holds, program.add(hole)),
            }
        });
    }

    fn adds(&self) -> Option<Control> {
        (!matches!(self.change, Change::Replaces(_))).then_some(Control::Comparison)
    }

    fn is_alive(&self, fitted: &[Fitted]) -> bool {
        fitted[0].varies()
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (Fitted { formula, seen, .. }, node) = (&fitted[0], self.node);
        let (own, due) = match self.change {
            Change::Replaces(own) => (Formula::Test(own), None),
            Change::Narrows => (*formula, Some(0)),
            Change::Widens => (*formula, Some(1)),
        };
        let shows = |it: &&Vec<_>| {
            due.map_or(own.at(it) != formula.at(it), |due| {
                formula.at(it) == Some(due)
            })
        };
        let values = seen.iter().find(shows)?;
        let moment = self.terms.moment(&[own, *formula], values);
        let message = match formula.at(values)? {
            0 => words! {
                "this test holds{moment}, and for the picture it must fail there",
                "{moment}이 조건이 참이 되는데, 그림대로라면 거짓이어야 합니다"; moment
            },
            _ => words! {
                "this test fails{moment}, and for the picture it must hold there",
                "{moment}이 조건이 거짓이 되는데, 그림대로라면 참이어야 합니다"; moment
            },
        };
        let edit = Edit::new(0, node, message)
            .in_expression(node)
            .about(Role::Comparison);
        let text = self.terms.written(formula);
        let has_words = is_among("and", self.context.idioms.operators);
        let (and, or) = if has_words {
            ("and", "or")
        } else {
            ("&&", "||")
        };
        Some(match self.change {
            Change::Replaces(_) => Proposal::new(&WRONG, edit.becomes(text)),
            Change::Narrows if node.operator() == or => Proposal::new(
                &MISSING,
                edit.surrounding(node, "(", &format!(") {and} {text}")),
            ),
            Change::Narrows => Proposal::new(
                &MISSING,
                edit.surrounding(node, "", &format!(" {and} {text}")),
            ),
            Change::Widens => Proposal::new(
                &MISSING,
                edit.surrounding(node, "", &format!(" {or} {text}")),
            ),
        })
    }
}
