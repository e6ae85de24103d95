//! Running a program without a piece of its code.

use super::modelled::Inputs;
use crate::model::{Op, Program, Value};
use crate::syntax::Node;

/// What stands in for a piece of code.
#[derive(Clone, Copy)]
pub enum StandIn {
    /// For a test.
    Always(bool),
    /// For an operation.
    LeftSide,
    AnotherText,
}

fn replaced(mut program: Program, code: Node, op: Op) -> Option<Program> {
    let id = program.op_of(code)?;
    program.ops[id] = op;
    Some(program)
}

impl Inputs {
    /// Whether every input gets the same output, to the byte, with the stand-in for `code`.
    pub fn can_do_without(&self, code: Node, stand_in: StandIn) -> Option<bool> {
        let program = self.lower(code.syntax)?;
        let op = match stand_in {
            StandIn::Always(outcome) => Op::Constant(Value::Truth(outcome)),
            StandIn::AnotherText => Op::Constant(Value::text("?")),
            StandIn::LeftSide => Op::Sequence([program.op_of(code.first()?)?].into()),
        };
        let without = replaced(program.clone(), code, op)?;
        let agree = |input| {
            let output = self.output(&program, input);
            output.1 && output == self.output(&without, input)
        };
        Some((0..self.expected.len()).all(agree))
    }

    pub fn passes_without(&self, statement: Node) -> Option<bool> {
        let program = self.lower(statement.syntax)?;
        let without = replaced(program, statement, Op::Constant(Value::Nothing))?;
        Some(self.try_out(&without).is_ok())
    }
}
