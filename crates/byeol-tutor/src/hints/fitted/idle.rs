//! Running a program without a piece of its code.

use super::modelled::Inputs;
use crate::model::{Op, Program, Value};
use crate::syntax::Node;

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
    fn put_in(self, mut program: Program, code: Node) -> Option<Program> {
        let id = program.op_of(code)?;
        program.ops[id] = match self {
            StandIn::Nothing => Op::Constant(Value::Nothing),
            StandIn::Always(outcome) => Op::Constant(Value::Truth(outcome)),
            StandIn::LeftSide => Op::Sequence([program.op_of(code.first()?)?].into()),
            StandIn::AnotherText => Op::Constant(Value::text("?")),
        };
        Some(program)
    }
}

impl Inputs {
    /// Whether every input gets the same output, to the byte, with the stand-in for `code`.
    pub fn can_do_without(&self, code: Node, stand_in: StandIn) -> bool {
        let both = self
            .lower(code.syntax)
            .and_then(|it| Some((stand_in.put_in(it.clone(), code)?, it)));
        both.is_some_and(|(without, program)| {
            (0..self.expected.len()).all(|input| {
                let output = self.output(&program, input);
                output.1 && output == self.output(&without, input)
            })
        })
    }

    pub fn passes_without(&self, statement: Node) -> bool {
        let program = self.lower(statement.syntax);
        let without = program.and_then(|it| StandIn::Nothing.put_in(it, statement));
        without.is_some_and(|it| self.try_out(&it).is_ok())
    }
}
