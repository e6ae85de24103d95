//! A modelled program: operations that refer to each other by number.

use std::rc::Rc;

use super::operators::Operator;
use super::semantics::{Builtin, Semantics};
use super::value::{Type, Value};
use crate::syntax::{Grammar, Node};

pub type Id = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    pub slot: usize,
    pub is_global: bool,
    /// Of its cells, if it is an array.
    pub holds: Type,
    /// Its slot has the address of the variable that it stands for.
    pub is_a_reference: bool,
}

/// A statement or an expression.
#[derive(Clone, Debug)]
pub enum Op {
    Constant(Value),
    Variable(Variable),
    Cell(Id, Id),
    /// Of a variable or a cell.
    AddressOf(Id),
    /// With its start, end and step, each of which may be nothing.
    Slice(Id, [Id; 3]),
    Store {
        target: Id,
        value: Id,
        with: Option<Operator>,
        gives_the_old: bool,
    },
    Binary(Operator, Id, Id),
    Not(Id),
    Convert(Type, Id),
    If(Id, Id, Id),
    List(Rc<[Id]>),
    /// With its one or two sizes, and what its cells hold at first.
    Array(Rc<[Id]>, Value),
    Call(usize, Rc<[Id]>),
    Library(Builtin, Rc<[Id]>),
    Print {
        values: Rc<[Id]>,
        separator: Id,
        end: Id,
    },
    /// It has the value of the last.
    Sequence(Rc<[Id]>),
    Loop {
        test: Id,
        body: Id,
        step: Id,
        tests_first: bool,
    },
    Each {
        target: Id,
        items: Id,
        body: Id,
        /// It gives the list of its body's values.
        gathers: bool,
    },
    /// The labels and the code of each case. One with no label is the default.
    Switch(Id, Rc<[(Rc<[Id]>, Id)]>),
    /// The body of a callback, which has the value that it returns.
    Returning(Id),
    /// The first becomes the second, in place where it is shared.
    Become(Id, Id),
    Return(Id),
    Break,
    Continue,
    Unknown,
    /// The whole number that the world chooses at this hole, when it is shown these values.
    Hole(usize, Rc<[Id]>),
    /// The option that has the number which the first gives.
    Pick(Id, Rc<[Id]>),
    /// The second, as often as the first says.
    Repeat(Id, Id),
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub parameters: Vec<Variable>,
    pub slots: usize,
    pub body: Id,
    pub gives: Option<Type>,
}

/// The variables that can be named at some place, the innermost last.
pub type Scope = Rc<Vec<(Rc<str>, Variable)>>;

#[derive(Clone)]
pub struct Program {
    pub ops: Vec<Op>,
    pub(super) functions: Rc<[Function]>,
    pub(super) start: Id,
    pub(super) globals: usize,
    pub(super) semantics: &'static Semantics,
    pub(super) grammar: &'static Grammar,
    /// For each node of the syntax, what it became and what was in scope there.
    pub(super) origins: Rc<[Option<(Id, Scope)>]>,
}

impl Program {
    pub fn add(&mut self, op: Op) -> Id {
        self.ops.push(op);
        self.ops.len() - 1
    }

    pub fn op_of(&self, node: Node) -> Option<Id> {
        self.origins[node.index].as_ref().map(|it| it.0)
    }

    /// What reads the variable that has this name at `node`.
    pub fn variable(&self, name: &str, node: Node) -> Option<Op> {
        let (_, scope) = self.origins[node.index].as_ref()?;
        let known = scope.iter().rfind(|it| *it.0 == *name);
        let plain = known.filter(|it| !it.1.is_a_reference);
        plain.map(|it| Op::Variable(it.1))
    }

    /// The same from within any function, for a variable of `main`.
    pub fn variable_of_main(&self, name: &str, node: Node) -> Option<Op> {
        let Op::Variable(variable) = self.variable(name, node)? else {
            return None;
        };
        Some(Op::Variable(Variable {
            slot: self.globals + variable.slot,
            is_global: true,
            ..variable
        }))
    }

    /// Puts another operation in the place of `id`. `make` is told where the old one now is.
    pub fn wrap(&mut self, id: Id, make: impl FnOnce(&mut Program, Id) -> Op) {
        let old = self.add(self.ops[id].clone());
        self.ops[id] = make(self, old);
    }

    pub fn print(&mut self, value: Id) -> Id {
        let empty = self.add(Op::Constant(Value::text("")));
        self.add(Op::Print {
            values: [value].into(),
            separator: empty,
            end: empty,
        })
    }
}

impl Op {
    pub fn store(target: Id, value: Id) -> Op {
        Op::Store {
            target,
            value,
            with: None,
            gives_the_old: false,
        }
    }
}
