//! A print that always has the same mark, or a number, where the picture has a mark or a gap in some cells.

use std::ops::Range;

use super::terms::Terms;
use super::text::{constant, literals, rewritten, written};
use super::{Control, Fitted, Place, Survey, op_of, options, pick};
use crate::fit::{Candidate, tests};
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::hints::rules::named;
use crate::model::{Op, Program};
use crate::syntax::{Edit, Kind, Node};
use crate::words::words;

static RULE: Rule = Rule::fitted("missing-condition", Effect::Other);

const COST: u32 = 28;

pub struct Choice<'a> {
    literal: Node<'a>,
    /// Each other mark, and the text with that mark.
    others: Vec<(&'a str, String)>,
    terms: Terms<'a>,
    which_mark: Vec<Candidate>,
    tests: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Choice<'a>> {
    let context = survey.context;
    let marks = move || {
        context
            .marks
            .iter()
            .map(String::as_str)
            .filter(|it| it.len() == 1)
    };
    let is_a_cell = |it: &Node| {
        it.is_in(Kind::Arguments) && it.enclosing_loop().is_some_and(Node::is_in_a_loop)
    };
    literals(survey)
        .filter(is_a_cell)
        .filter_map(move |literal| {
            let text = written(literal)?;
            let mut terms = Terms::at(context, literal);
            let (own, width) = match placeholder(text) {
                Some(found) => {
                    let value = literal.next_part()?;
                    terms.read(value.operation_of("%").map_or(value, |it| it.0))?;
                    found
                }
                None => (marks().find(|it| text.trim_ascii() == *it)?, 1),
            };
            let others = marks().chain([" "]).filter(|&it| it != own);
            let others =
                Vec::from_iter(others.map(|it| (it, text.replace(own, &format!("{it:>width$}")))));
            let terms = terms.with_variables(None);
            Some(Choice {
                which_mark: options(others.iter().map(|_| COST)),
                tests: tests(&terms.prices),
                literal,
                others,
                terms,
            })
        })
}

/// The only one in a format, if it is for a whole number, and its width.
fn placeholder(format: &str) -> Option<(&str, usize)> {
    let found = format.trim_ascii().trim_end_matches("\\t");
    let width = found.strip_prefix('%')?.strip_suffix('d')?;
    Some((
        found,
        if width.is_empty() {
            1
        } else {
            width.parse().ok().filter(|it| *it < 9)?
        },
    ))
}

impl Place for Choice<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        vec![self.literal.range()]
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.which_mark, &self.tests]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let others = self.others.iter().map(|it| constant(self.literal, &it.1));
        let other = pick(program, first, others);
        let test = self.terms.hole(program, first + 1, self.literal);
        program.wrap(op_of(program, self.literal), |program, own| {
            Op::If(program.add(test), program.add(other), own)
        });
    }

    fn is_alive(&self, fitted: &[Fitted]) -> bool {
        fitted[1].varies()
    }

    fn adds(&self) -> Option<Control> {
        Some(Control::Statement)
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let ((mark, text), Fitted { formula, seen, .. }) =
            (&self.others[fitted[0].option()], &fitted[1]);
        let values = seen.iter().find(|it| formula.at(it) == Some(1))?;
        let moment = self.terms.moment(&[*formula], values);
        let (due, prints_a_number) = (named(mark), self.literal.text().contains('%'));
        let message = match prints_a_number {
            true => words! {
            "this prints a number in every cell, and the picture has {due} in the place of some{moment}",
            "어느 칸에서나 수를 찍는데, {moment}그림에는 수 대신 {due}이 있는 칸이 있습니다"; due, moment
            },
            false => words! {
                "this prints the same in every cell, and the picture has {due} in some, as{moment}",
                "어느 칸에서나 같은 것을 찍는데, {moment}그림에는 {due}이 있습니다"; due, moment
            },
        };
        let (own, other) = (self.literal.text(), rewritten(self.literal, text).text);
        let test = self.terms.written(formula);
        let choice = match self.literal.syntax.grammar.is_indented {
            true => format!("{other} if {test} else {own}"),
            false => format!("{test} ? {other} : {own}"),
        };
        Some(Proposal::new(
            &RULE,
            Edit::new(0, self.literal, message).becomes(choice),
        ))
    }
}
