//! Whether a solution uses the methods that its question needs.

use super::homework::{Method, Question};
use crate::judge::Source;
use crate::syntax::{Kind, Node};

impl Question {
    /// Whether it needs some methods, and the source has each. That they run is not known.
    pub(super) fn is_met_in_writing(&self, source: &Source) -> bool {
        let Some(syntax) = source.language.parse(&source.text()) else {
            return false;
        };
        let is_written = |method: &Method| syntax.nodes().any(|node| method.is_shown_by(node));
        !self.needs.is_empty() && self.needs.iter().all(is_written)
    }
}

impl Method {
    fn is_shown_by(self, node: Node) -> bool {
        match self {
            Self::For => matches!(node.kind(), Kind::For | Kind::ForEach),
            Self::While => node.is(Kind::While),
            Self::Loop => node.kind().is_loop(),
            Self::Function => node.is(Kind::Function) && !node.is_named("main"),
            Self::Recursion => !node.recursive_calls().is_empty(),
        }
    }
}
