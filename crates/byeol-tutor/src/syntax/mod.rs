//! A source as a tree, in terms that hold for every language, and changes to it.
//!
//! Nothing here names a language. What differs between them comes in as a [`Grammar`].

mod counters;
mod edit;
mod grammar;
mod kind;
pub mod layout;
mod node;
mod patch;
pub mod reach;
mod roles;
mod running;
mod shapes;
mod tokens;
mod tree;
mod variables;

pub use edit::Edit;
pub(crate) use edit::edit;
pub use grammar::{Grammar, Vocabulary, is_among};
pub use kind::Kind;
pub use node::Node;
pub use patch::{Pass, Patch, patched};
pub use reach::Reach;
pub use roles::{Printed, Role};
pub use tokens::Token;
pub use tree::Syntax;
pub use variables::Variables;
