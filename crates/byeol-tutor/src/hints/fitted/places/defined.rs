//! The number that a macro stands for.

use std::ops::Range;

use super::{Fitted, Place, Survey, op_of, options, pick};
use crate::fit::Candidate;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::model::{Op, Program, Value};
use crate::syntax::{Edit, Kind, Node};
use crate::words::words;

static RULE: Rule = Rule::fitted("off-by-one", Effect::Calculates);

/// By how much it may be off, and what that costs.
const OFFSETS: [(i64, u32); 4] = [(1, 10), (-1, 10), (2, 13), (-2, 13)];

pub struct Defined<'a> {
    value: Node<'a>,
    own: i64,
    candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Defined<'a>> {
    let values = survey.nodes().filter(|it| it.is(Kind::MacroValue));
    values.filter_map(|value| {
        let name = value.parent()?.declared_name()?.text();
        let is_a_truth = ["true", "false"]
            .iter()
            .any(|it| name.eq_ignore_ascii_case(it));
        let own: i16 = value.text().trim().parse().ok().filter(|_| !is_a_truth)?;
        Some(Defined {
            value,
            own: own.into(),
            candidates: options(OFFSETS.map(|it| it.1)),
        })
    })
}

impl Place for Defined<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        vec![self.value.range()]
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let others = OFFSETS.map(|(by, _)| Op::Constant(Value::Whole(self.own + by)));
        let (id, picked) = (op_of(program, self.value), pick(program, first, others));
        program.ops[id] = picked;
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let (own, name) = (self.own, self.value.parent()?.declared_name()?.shown());
        let due = own + OFFSETS[fitted[0].option()].0;
        let message = words! {
            "{name} stands for {own}, and the picture needs {due}",
            "{name}의 값이 {own}인데, 그림에 필요한 값은 {due}입니다"
        };
        Some(Proposal::new(
            &RULE,
            Edit::new(0, self.value, message).becomes(due.to_string()),
        ))
    }
}
