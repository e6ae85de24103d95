//! Shapes of code that several rules look for.

use crate::syntax::{Kind, Node, Patch, is_among};

pub fn enclosed_if(needs_parentheses: bool, code: &str) -> String {
    match needs_parentheses {
        true => format!("({code})"),
        false => code.to_owned(),
    }
}

impl<'a> Node<'a> {
    /// A loop, or a call that draws a row of its own: learners copy these for another part of the picture.
    pub fn may_be_a_copy(self) -> bool {
        let is_a_call =
            self.is(Kind::Statement) && self.first().and_then(Node::called_function).is_some();
        self.kind().is_loop()
            || (is_a_call
                && !self.is_in_a_loop()
                && self.function_or_source().recursive_calls().is_empty())
    }

    /// Its words and signs, which are the same however it is laid out.
    pub fn spelling(self) -> Vec<&'a str> {
        let leaves = self.all().filter(|it| it.is_leaf()).map(Node::text);
        leaves.filter(|it| !is_among(it, "{ }")).collect()
    }

    /// A variable, or a cell of an array.
    pub fn is_name_or_cell(self) -> bool {
        matches!(self.kind(), Kind::Name | Kind::Subscript)
    }

    /// The variable that it starts with, if it starts with one.
    pub fn leading_name(self) -> Option<Node<'a>> {
        let name = self.all_of(Kind::Name).next()?;
        (name.start() == self.start()).then_some(name)
    }

    pub fn is_in_any(self, kinds: &[Kind]) -> bool {
        kinds.iter().any(|&kind| self.is_in(kind))
    }

    /// The words and signs in it that have this text.
    pub fn tokens_spelt(self, text: &str) -> impl Iterator<Item = Node<'a>> {
        let is_spelt_so = move |it: &Node| it.is_leaf() && it.text() == text;
        self.all().filter(is_spelt_so)
    }

    /// As `operation`, if the operator is one of these.
    pub fn operation_of(self, signs: &str) -> Option<(Node<'a>, Node<'a>, Node<'a>)> {
        let is_wanted = is_among(self.operator(), signs);
        self.operation().filter(|_| is_wanted)
    }

    /// As in `k =+ 2`. Nobody means a plus before a value.
    pub fn has_its_signs_swapped(self) -> bool {
        let store = self.operation_of("=");
        store.is_some_and(|(_, sign, value)| {
            sign.end() == value.start()
                && value.text().starts_with('+')
                && !value.text().starts_with("++")
        })
    }

    /// As `1 % 10` in `j + 1 % 10`, which nobody means to work out.
    pub fn divides_a_smaller_number(self) -> bool {
        let numbers = || {
            let (left, _, right) = self.operation_of("% / //")?;
            left.integer().zip(right.integer())
        };
        numbers().is_some_and(|(left, right)| left < right)
    }

    /// The right side and the left, each with the patch that takes it and the operator away.
    pub fn removable_sides(self) -> Option<[(Node<'a>, Patch); 2]> {
        let (left, _, right) = self.operation()?;
        let without_right = Patch::new(left.end()..right.end(), "");
        let without_left = Patch::new(left.start()..right.start(), "");
        Some([(right, without_right), (left, without_left)])
    }
}
