//! Running a program without a piece of its code.

use std::cell::OnceCell;

use super::modelled::Inputs;
use crate::model::{Op, Program, Value};
use crate::problem::lines;
use crate::syntax::{Node, Syntax};

/// What stands in for a piece of code.
#[derive(Clone, Copy)]
pub enum StandIn {
    /// For a statement.
    Nothing,
    /// For a test.
    Always(bool),
    /// For an operation.
    LeftSide,
    AnotherText,
}

impl StandIn {
    fn put_in(self, program: &Program, code: Node) -> Option<Program> {
        let (id, mut program) = (program.op_of(code)?, program.clone());
        program.ops[id] = match self {
            StandIn::Nothing => Op::Constant(Value::Nothing),
            StandIn::Always(outcome) => Op::Constant(Value::Truth(outcome)),
            StandIn::LeftSide => Op::Sequence([program.op_of(code.first()?)?].into()),
            StandIn::AnotherText => Op::Constant(Value::text("?")),
        };
        Some(program)
    }
}

/// A source as the model runs it, to be held against itself with a stand-in.
pub struct Baseline<'a> {
    inputs: &'a Inputs,
    program: Program,
    outputs: Vec<OnceCell<(Vec<u8>, bool)>>,
}

impl<'a> Baseline<'a> {
    pub fn new(inputs: &'a Inputs, syntax: &Syntax) -> Option<Self> {
        Some(Baseline {
            inputs,
            program: inputs.lower(syntax)?,
            outputs: vec![OnceCell::new(); inputs.expected.len()],
        })
    }

    fn output(&self, input: usize) -> &(Vec<u8>, bool) {
        self.outputs[input].get_or_init(|| self.inputs.output(&self.program, input))
    }

    /// Whether every input gets the same output, to the byte, with the stand-in for `code`.
    pub fn can_do_without(&self, code: Node, stand_in: StandIn) -> bool {
        stand_in.put_in(&self.program, code).is_some_and(|without| {
            (0..self.outputs.len()).all(|input| {
                let output = self.output(input);
                output.1 && *output == self.inputs.output(&without, input)
            })
        })
    }

    /// Whether both print rows enough for each picture, and the same to the byte.
    pub fn draws_the_same_as(&self, other: &Baseline) -> bool {
        let mut all = self.inputs.expected.iter().enumerate();
        all.all(|(input, expected)| {
            let own = self.output(input);
            own == other.output(input)
                && own.1
                && lines(&own.0).count() >= expected.case.answer.height()
        })
    }

    pub fn passes_without(&self, statement: Node) -> bool {
        let without = StandIn::Nothing.put_in(&self.program, statement);
        without.is_some_and(|it| self.inputs.try_out(&it).is_ok())
    }
}
