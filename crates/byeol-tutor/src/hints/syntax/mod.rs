//! A learner's source as a tree, in terms that hold for all five languages.

mod kind;
mod node;
mod roles;
mod variables;

pub use kind::Kind;
pub use node::{Node, Syntax};
pub use roles::{Printed, Role};
pub use variables::Variables;
