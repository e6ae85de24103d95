//! Blanks or marks that are typed out in a print, where their number must change.

use std::ops::Range;

use super::terms::Terms;
use super::text::{literals, written};
use super::{Control, Fitted, Place, Survey, dearer, op_of};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::hints::rules::{named, printing, repeating};
use crate::model::{Op, Program, Value, unescaped};
use crate::syntax::{Edit, Kind, Node, layout};
use crate::words::words;

static RULE: Rule = Rule::fitted("typed-in-number", Effect::Other);

const FOR_A_LOOP: u32 = 6;

pub struct Stretch<'a> {
    context: &'a Context<'a>,
    literal: Node<'a>,
    statement: Node<'a>,
    /// What stands before the run, the run, and what stands after it.
    pieces: [&'a str; 3],
    terms: Terms<'a>,
    counts: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Stretch<'a>> {
    literals(survey).filter_map(move |it| Stretch::new(survey.context, it))
}

/// The longest run of a blank or a sign, if it has two or more.
fn longest_run(text: &str) -> Option<[&str; 3]> {
    let (mut start, mut longest) = (0, 0..0);
    for run in text.as_bytes().chunk_by(|one, other| one == other) {
        if run.len() > longest.len() && (run[0] == b' ' || run[0].is_ascii_punctuation()) {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    require(longest.len() > 1 && !text.contains('%') && !text.contains("\\\\"))?;
    Some([
        &text[..longest.start],
        &text[longest.clone()],
        &text[longest.end..],
    ])
}

impl<'a> Stretch<'a> {
    fn new(context: &'a Context<'a>, literal: Node<'a>) -> Option<Self> {
        let print = literal.argument_of().filter(|it| it.is_a_print())?;
        let statement = print.within(Kind::Statement)?;
        require(print.arguments().len() == 1 && layout::has_room(statement))?;
        let pieces = longest_run(written(literal)?)?;
        let terms = Terms::at(context, statement).with_variables(None);
        let mut counts = numbers_near(Sum::default(), &terms.prices, MAX_COST);
        counts.retain(|it| matches!(it.formula, Formula::Sum(sum) if !sum.is_fixed()));
        let counts = dearer(FOR_A_LOOP, counts);
        Some(Stretch {
            context,
            literal,
            statement,
            pieces,
            terms,
            counts,
        })
    }

    /// The three pieces, with one character for the run, and with the line break that the print adds.
    fn texts(&self) -> [String; 3] {
        let ([before, run, after], print) = (self.pieces, self.statement);
        let adds_one = print.all_of(Kind::Call).any(Node::is_a_row_end);
        let end = if adds_one { "\\n" } else { "" };
        [before.into(), run[..1].into(), format!("{after}{end}")]
    }
}

impl Place for Stretch<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        vec![self.statement.range()]
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.counts]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let [before, one, after] = self.texts().map(|it| {
            let text = Value::text(unescaped(&it).unwrap_or_default());
            let text = program.add(Op::Constant(text));
            program.print(text)
        });
        let count = self.terms.hole(program, first, self.statement);
        let run = Op::Repeat(program.add(count), one);
        let (id, run) = (op_of(program, self.statement), program.add(run));
        program.ops[id] = Op::Sequence([before, run, after].into());
    }

    fn is_alive(&self, fitted: &[Fitted]) -> bool {
        fitted[0].varies()
    }

    fn adds(&self) -> Option<Control> {
        Some(Control::Statement)
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (Fitted { formula, seen, .. }, typed) = (&fitted[0], self.pieces[1].len());
        let values = seen
            .iter()
            .find(|it| formula.at(it) != Some(typed as i64))?;
        let (due, moment) = (
            formula.at(values)?.max(0),
            self.terms.moment(&[*formula], values),
        );
        let message = words! {
            "this always prints {run}, but their number must change: the picture has {due}{moment}",
            "언제나 {run}을 찍는데, 그 개수가 달라져야 합니다. {moment}그림에는 {due}개가 있습니다";
            run = named(self.pieces[1]), moment
        };
        let print = |text: &str| printing(self.context, self.statement, text);
        let [before, one, after] = self.texts();
        let run = repeating(self.context, &print(&one)?, &self.terms.written(formula))?;
        let edge = |text: &str| print(text).filter(|_| !text.is_empty());
        let statements = Vec::from_iter(
            [edge(&before), Some(run), edge(&after)]
                .into_iter()
                .flatten(),
        );
        let lines = statements.join(&format!("\n{}", self.statement.indent()));
        let edit = Edit::new(0, self.literal, message).replacing(self.statement, lines);
        Some(Proposal::new(&RULE, edit))
    }
}
