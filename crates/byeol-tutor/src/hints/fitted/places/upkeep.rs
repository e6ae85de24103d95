//! A variable that a program keeps up as it goes, and that one branch or round leaves as it is.

use std::ops::Range;

use super::terms::Terms;
use super::{Fitted, Place, Survey, op_of};
use crate::fit::{Candidate, Formula, Sum};
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::model::{Op, Program};
use crate::syntax::{Edit, Kind, Node, layout};
use crate::words::words;

static RULE: Rule = Rule::fitted("missing-statement", Effect::Adds);

const FOR_A_FRESH_START: u32 = 18;
const FOR_A_STEP: u32 = 19;
const FOR_A_STEP_BY_A_VARIABLE: u32 = 21;
/// It is the first of the terms.
const ITSELF: usize = 0;

pub struct Upkeep<'a> {
    body: Node<'a>,
    name: &'a str,
    terms: Terms<'a>,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Upkeep<'a>> {
    let bodies = survey
        .nodes()
        .filter(|it| is_a_branch(*it) || is_a_round(*it));
    bodies.filter(|it| it.is_in_a_loop()).flat_map(move |body| {
        let names = survey.context.variables.numbers_at(body).into_iter();
        names.filter_map(move |name| Upkeep::new(survey, body, name))
    })
}

fn is_a_branch(code: Node) -> bool {
    let is_one = matches!(code.field_name(), "consequence" | "alternative") && code.is_in(Kind::If);
    (is_one || code.is_in(Kind::Else)) && !matches!(code.kind(), Kind::If | Kind::Else)
}

fn is_a_round(code: Node) -> bool {
    code.parent()
        .is_some_and(|it| it.kind().is_loop() && it.body() == Some(code))
}

/// The change that a statement is.
fn change_of<'a>(statement: Node<'a>, name: &str) -> Option<Node<'a>> {
    let change = statement
        .first()
        .filter(|_| statement.is(Kind::Statement))?;
    (change.is_a_change() && change.is_named(name)).then_some(change)
}

impl<'a> Upkeep<'a> {
    fn new(survey: Survey<'a, '_>, body: Node<'a>, name: &'a str) -> Option<Self> {
        let outermost = body.ancestors().filter(|it| it.kind().is_loop()).last()?;
        let is_kept = |it: &Node| it.is_a_change() && it.is_named(name);
        let variable = outermost.all().find(is_kept)?.first()?;
        let counts_a_for = |it: Node| it.counter().is_some_and(|it| it.text() == name);
        let is_left_alone = match is_a_round(body) {
            true => body
                .statements()
                .iter()
                .all(|&it| change_of(it, name).is_none()),
            false => !body.changes(name),
        };
        require(is_left_alone && !outermost.all().any(counts_a_for) && variable.is(Kind::Name))?;
        // A loop that has nothing to do with it would only count by chance.
        require(body.enclosing_loop()?.mentions(name))?;
        let mut terms = Terms::at(survey.context, body);
        let itself = terms.read(variable)?;
        let terms = terms.with_variables(None);
        // To take back the step of every round only says that it belongs in the other branch.
        let rounds = body.enclosing_loop()?.body()?.statements();
        let of_every_round = rounds.iter().find_map(|&it| change_of(it, name));
        let undoing = of_every_round
            .filter(|it| it.steps(name))
            .map(|it| if it.text().contains('-') { 1 } else { -1 });
        let mut candidates = Vec::new();
        let mut add = |sum, cost| {
            candidates.push(Candidate {
                formula: Formula::Sum(sum),
                cost,
            })
        };
        // After a round, `restart` says more plainly that it must start again.
        for first in (0..2).filter(|_| is_a_branch(body)) {
            add(Sum::number(first), FOR_A_FRESH_START);
        }
        for sign in [1, -1].into_iter().filter(|&it| Some(it) != undoing) {
            add(itself.with_constant(sign), FOR_A_STEP);
            for (term, price) in terms.prices.iter().enumerate().skip(ITSELF + 1) {
                add(itself.with(term, sign), FOR_A_STEP_BY_A_VARIABLE + price);
            }
        }
        candidates.sort_by_key(|it| it.cost);
        Some(Upkeep {
            body,
            name,
            terms,
            candidates,
        })
    }

    fn statement(&self, new: Sum) -> String {
        let (name, step) = (self.name, new.with(ITSELF, 0));
        let falls = step.constant + step.factors.iter().sum::<i32>() < 0;
        let (sign, value) = match new.factors[ITSELF] {
            0 => ("=", new),
            _ if falls => ("-=", step.times(-1)),
            _ => ("+=", step),
        };
        let (value, end) = (
            self.terms.written(&Formula::Sum(value)),
            self.body.syntax.grammar.statement_end(),
        );
        format!("{name} {sign} {value}{end}")
    }
}

impl Place for Upkeep<'_> {
    /// Several can end one branch, in any order.
    fn spans(&self) -> Vec<Range<usize>> {
        Vec::new()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let variable = program
            .variable(self.name, self.body)
            .unwrap_or(Op::Unknown);
        let value = self.terms.hole(program, first, self.body);
        let store = Op::store(program.add(variable), program.add(value));
        program.wrap(op_of(program, self.body), |program, own| {
            Op::Sequence([own, program.add(store)].into())
        });
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (name, Formula::Sum(new)) = (self.name, fitted[0].formula) else {
            return None;
        };
        let mut values = fitted[0]
            .seen
            .iter()
            .filter_map(|it| it[ITSELF].zip(new.at(it)));
        let (was, due) = values.find(|(was, due)| was != due)?;
        let message = match is_a_round(self.body) {
            true => words! {
                "a round of the loop ends here with `{name}` at {was}, and the next one needs {due}: a change of `{name}` is missing",
                "반복문의 한 바퀴가 여기서 끝날 때 `{name}` 값이 {was}인데, 다음 바퀴에 필요한 값은 {due}입니다. 값을 바꾸는 코드가 빠졌습니다"
            },
            false => words! {
                "this branch leaves `{name}` at {was}, and what comes next needs {due}: nothing in the branch changes it",
                "이 갈래가 끝날 때 `{name}` 값이 {was} 그대로인데, 다음에 필요한 값은 {due}입니다. 여기에는 값을 바꾸는 코드가 없습니다"
            },
        };
        let edit = Edit::new(0, layout::end_of(self.body), message);
        Some(Proposal::new(
            &RULE,
            edit.with(layout::appended(self.body, &self.statement(new))?),
        ))
    }
}
