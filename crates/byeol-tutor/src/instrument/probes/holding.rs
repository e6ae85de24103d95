//! What a variable or a cell holds, as far as the source states it.

use super::Prober;
use crate::syntax::{Kind, Node, is_among};

const WHOLE_NUMBERS: &str = "int long short unsigned signed size_t ll int64_t int32_t";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    WholeNumber,
    Truth,
    Character,
    /// A class of the library, or a collection of them.
    Text,
    Other,
}

/// `layers` are the pointers and dimensions that lie round the stated type.
pub fn by_type(stated: &str, layers: usize) -> Holds {
    let words = || stated.split([' ', '[', ']']);
    let has = |names: &str| words().any(|word| is_among(word, names));
    match layers {
        _ if stated.to_ascii_lowercase().contains("string") => Holds::Text,
        1.. => Holds::Other,
        0 if has("char") => Holds::Character,
        0 if has("bool boolean _Bool") => Holds::Truth,
        0 if has(WHOLE_NUMBERS) && !has("double") => Holds::WholeNumber,
        0 => Holds::Other,
    }
}

/// What is left of a variable after this many subscripts.
pub fn by_declaration(declarator: Node, subscripts: usize) -> Holds {
    let stated = declarator.parent().map_or("", Node::stated_type);
    let value = declarator
        .value()
        .filter(|_| declarator.is(Kind::Declarator));
    let is_of_the_shape = |it: &Node| value.is_none_or(|value| !value.holds(*it));
    let is_a_layer = |it: &Node| match it.text() {
        "*" => it.is_in(Kind::Decorated),
        sign => sign == "[",
    };
    // A Java parameter has its brackets beside its name.
    let beside = declarator.next_part();
    let beside = beside.filter(|it| it.field_name() == "dimensions");
    let shape = declarator
        .all()
        .chain(beside.into_iter().flat_map(Node::all));
    let layers = shape.filter(is_of_the_shape).filter(is_a_layer).count();
    let layers = layers + stated.matches('[').count();
    match layers.checked_sub(subscripts) {
        Some(left) => by_type(stated, left),
        None => by_type(stated, 1),
    }
}

impl<'a> Node<'a> {
    /// What its subscripts start from, and how many it has.
    pub fn array_root(self) -> (Node<'a>, usize) {
        let arrays = std::iter::successors(Some(self), |it| Some(it.subscript()?.0));
        let (subscripts, root) = arrays.enumerate().last().unwrap_or((0, self));
        (root, subscripts)
    }
}

impl<'a> Prober<'a> {
    pub(super) fn holds(&self, target: Node<'a>) -> Holds {
        let (root, subscripts) = target.array_root();
        let declarator = match self.variables.declares(root) {
            true => root.within(Kind::Declarator),
            false => self.variables.declaration(root),
        };
        match declarator {
            Some(it) if self.syntax.grammar.is_typed => by_declaration(it, subscripts),
            Some(it) if it.value().is_some_and(Node::is_literal) => Holds::Text,
            _ => Holds::Other,
        }
    }

    /// The function that can tell such a value, if there is one.
    pub(super) fn noter(&self, holds: Holds) -> Option<&'static str> {
        match holds {
            _ if self.detail != super::Detail::Full => None,
            _ if self.probes.takes_any_value => Some("note"),
            Holds::WholeNumber | Holds::Truth => Some("note"),
            Holds::Character => Some("character"),
            Holds::Text | Holds::Other => None,
        }
    }
}
