//! A learner's source as a tree, in terms that hold for all five languages.

mod kind;
mod node;
mod roles;
mod tree;
mod variables;

pub use kind::Kind;
pub use node::Node;
pub use roles::{Printed, Role};
pub use tree::Syntax;
pub use variables::Variables;
