//! A small model of a learner's program, which runs in this process in microseconds.
//!
//! It has numbers, texts, lists, pointers, loops, branches, functions, callbacks and prints, and stops
//! at anything else. It is not faithful, so it may nominate a change and never judges one. Nothing
//! here names a language: what differs between them comes in as [`Semantics`].

mod cells;
mod format;
mod library;
mod lower;
mod machine;
mod operators;
mod program;
mod semantics;
mod sequences;
#[cfg(test)]
mod tests;
mod value;

pub use lower::{lower, unescaped};
pub use machine::{Machine, World};
pub use operators::Operator;
pub use program::{Id, Op, Program};
pub use semantics::{Builtin, Semantics};
pub use value::{Stop, Type, Value};
