//! Code that makes no difference: the program prints the same without it.

use super::modelled::Inputs;
use crate::model::{Op, Value};
use crate::syntax::Node;

/// What stands in for a piece of code.
#[derive(Clone, Copy)]
pub enum StandIn {
    /// For a test.
    Always(bool),
    /// For an operation.
    LeftSide,
}

impl Inputs {
    /// Whether every input gets the same output, to the byte, with the stand-in for `code`.
    pub fn can_do_without(&self, code: Node, stand_in: StandIn) -> Option<bool> {
        let program = self.lower(code.syntax)?;
        let mut without = program.clone();
        without.ops[program.op_of(code)?] = match stand_in {
            StandIn::Always(outcome) => Op::Constant(Value::Truth(outcome)),
            StandIn::LeftSide => Op::Sequence([program.op_of(code.first()?)?].into()),
        };
        let agree = |input| {
            let output = self.output(&program, input);
            output.1 && output == self.output(&without, input)
        };
        Some((0..self.expected.len()).all(agree))
    }
}
