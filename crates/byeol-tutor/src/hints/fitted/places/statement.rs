//! A statement that must go, or must not always run.

use std::ops::Range;

use super::terms::Terms;
use super::{Control, Fitted, Place, Survey, at_each, dearer, for_twins, op_of, options, twins};
use crate::fit::{Candidate, tests};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::hints::rules::{is_a_message, why_it_goes};
use crate::model::{Op, Program, Value};
use crate::syntax::{Edit, Kind, Node, Printed, layout};
use crate::words::words;

static OUTPUT: Rule = Rule::fitted("extra-output", Effect::Removes);
static STATEMENT: Rule = Rule::fitted("extra-statement", Effect::Removes);
static CONDITION: Rule = Rule::fitted("missing-condition", Effect::Other);

const FOR_A_MESSAGE: u32 = 7;
const FOR_A_PRINT: u32 = 13;
const FOR_ANY_OTHER: u32 = 18;
const FOR_A_TEST: u32 = 22;
/// A loop with rounds that do nothing rather has the wrong start or bound.
const FOR_ALL_OF_A_LOOP: u32 = 8;
/// If a function's row is one too many, it is rather one of the calls that must be skipped.
const FOR_EVERY_CALL: u32 = 8;

pub struct Statement<'a> {
    context: &'a Context<'a>,
    nodes: Vec<Node<'a>>,
    /// Those of the test that it gets. With none, it goes.
    terms: Option<Terms<'a>>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Statement<'a>> {
    let context = survey.context;
    let is_plain = |it: &Node| {
        let is_code = !matches!(it.kind(), Kind::Block | Kind::Declaration | Kind::Return);
        it.is_statement() && is_code && it.whole_statement() == *it && it.text() != ";"
    };
    let statements = Vec::from_iter(
        survey
            .nodes()
            .filter(is_plain)
            .filter(|&it| survey.modelled.runs(it) || !is_a_message(context, it)),
    );
    let prints = Vec::from_iter(
        statements
            .iter()
            .copied()
            .filter(|it| it.is(Kind::Statement) && it.prints()),
    );
    let mut groups = Vec::from_iter(statements.iter().map(|&it| vec![it]));
    let is_idle = move |it: Node| is_a_message(context, it) || it.printed() == Printed::Blanks;
    let idle = Vec::from_iter(prints.iter().copied().filter(|&it| is_idle(it)));
    groups.extend(twins(&idle, |it| {
        (
            is_a_message(context, it),
            it.ends_a_row() && !is_a_message(context, it),
        )
    }));
    let removed = groups.into_iter().map(move |nodes| {
        let cost = match nodes[0] {
            it if is_a_message(context, it) => FOR_A_MESSAGE,
            it if it.prints() && !it.has(Kind::If) => FOR_A_PRINT,
            _ => FOR_ANY_OTHER,
        };
        let candidates = options([cost + for_twins(&nodes)]);
        Statement {
            context,
            nodes,
            terms: None,
            candidates,
        }
    });
    let alone = statements.iter().filter(|it| {
        it.is(Kind::Statement) && layout::may_get_a_test(**it) && survey.may_print(**it)
    });
    let rows = statements.iter().filter_map(|&it| row_up_to(survey, it));
    let tested = Vec::from_iter(alone.map(|&it| vec![it]).chain(rows));
    let tested = tested.into_iter().map(move |nodes| {
        let terms = Terms::at(context, nodes[0])
            .with_the_bound()
            .with_variables(None);
        let cost = cost_of_a_test(&nodes);
        Statement {
            context,
            nodes,
            candidates: dearer(cost, tests(&terms.prices)),
            terms: Some(terms),
        }
    });
    removed.chain(tested)
}

/// The statements that print one row, if this is the last of several.
fn row_up_to<'a>(survey: Survey<'a, '_>, last: Node<'a>) -> Option<Vec<Node<'a>>> {
    require(last.is(Kind::Statement) && last.ends_a_row() && layout::has_room(last))?;
    let above = std::iter::successors(last.previous_part(), |it| it.previous_part());
    let is_in_the_row = |it: &Node| {
        let draws =
            it.is_statement() && survey.may_print(*it) && !is_a_message(survey.context, *it);
        let mut helpers = it.all().filter_map(Node::called_function);
        let ends_a_row = it.ends_a_row() || helpers.any(Node::ends_a_row);
        draws && !ends_a_row && !it.is(Kind::Declaration)
    };
    let mut row = Vec::from_iter([last].into_iter().chain(above.take_while(is_in_the_row)));
    row.reverse();
    let is_all_that_a_loop_prints = last.parent()?.parent()?.kind().is_loop()
        && last.parent()?.parts().filter(|it| it.ends_a_row()).count() == 1;
    (row.len() > 1 && !is_all_that_a_loop_prints).then_some(row)
}

fn cost_of_a_test(statements: &[Node]) -> u32 {
    let &[print] = statements else {
        let is_in_a_helper = statements[0]
            .enclosing(Kind::Function)
            .and_then(Node::declared_name)
            .is_some_and(|it| it.syntax.calls(it.text()).nth(1).is_some());
        return FOR_A_TEST + if is_in_a_helper { FOR_EVERY_CALL } else { 0 };
    };
    FOR_A_TEST + u32::from(print.is_all_that_its_loop_does()) * FOR_ALL_OF_A_LOOP
}

impl Place for Statement<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.nodes.iter().map(|it| it.range()).collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        for &node in &self.nodes {
            program.wrap(op_of(program, node), |program, own| match &self.terms {
                None => Op::Constant(Value::Nothing),
                Some(terms) => {
                    let test = terms.hole(program, first, node);
                    Op::Repeat(program.add(test), own)
                }
            });
        }
    }

    fn is_alive(&self, fitted: &[Fitted]) -> bool {
        self.terms.is_none() || fitted[0].varies()
    }

    fn messages(&self) -> usize {
        let goes = |it: &&Node| self.terms.is_none() && is_a_message(self.context, **it);
        self.nodes.iter().filter(goes).count()
    }

    fn adds(&self) -> Option<Control> {
        self.terms.as_ref().map(|_| Control::Statement)
    }

    fn removes(&self, node: Node) -> bool {
        self.terms.is_none() && self.nodes.iter().any(|it| it.holds(node))
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (node, Fitted { formula, seen, .. }) = (self.nodes[0], &fitted[0]);
        let Some(terms) = &self.terms else {
            let rule = if node.prints() || node.checks_the_input() {
                &OUTPUT
            } else {
                &STATEMENT
            };
            let message = why_it_goes(self.context, node);
            let without = |it: Node| {
                Some(Edit::new(0, it.first_line(), message.clone()).with([layout::deletion(it)]))
            };
            return Some(Proposal::new(rule, at_each(&self.nodes, without)?));
        };
        let values = seen.iter().find(|it| formula.at(it) == Some(0))?;
        let moment = terms.moment(&[*formula], values);
        let message = match self.nodes.len() {
            1 => words! {
                "this also prints{moment}, where the picture has no such part",
                "{moment}그림에는 이 부분이 없는데, 그때도 출력합니다"; moment
            },
            _ => words! {
                "the row that begins here is also printed{moment}, where the picture has no such row",
                "{moment}그림에는 여기서 시작하는 줄이 없는데, 그때도 출력합니다"; moment
            },
        };
        let patch = layout::under_a_test(&self.nodes, &terms.written(formula));
        Some(Proposal::new(
            &CONDITION,
            Edit::new(0, node.first_line(), message).with([patch]),
        ))
    }
}
