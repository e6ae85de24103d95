//! Where characters get their ink: wherever they are stored, gathered or made into a text.
//!
//! A constant such as `unit = ["*", "**"]` gets none, so that the line which uses it is the writer.

use super::Prober;
use super::holding::Holds;
use crate::syntax::{Kind, Node, is_among};

impl<'a> Prober<'a> {
    pub(super) fn probe_ink(&mut self) {
        for node in self.syntax.nodes() {
            match node.kind() {
                _ if !self.is_running_code(node) => None,
                Kind::Assignment | Kind::Declarator => self.ink_store(node),
                Kind::Call => self.ink_arguments(node),
                Kind::Binary if node.operator() == "<<" => self.ink_streamed(node),
                Kind::Binary => self.compare_plainly(node),
                _ => None,
            };
        }
    }

    pub(super) fn may_be_drawn(&self, value: Node) -> bool {
        use Kind::*;
        let is_input = |it: Node| it.is_leaf() && is_among(it.text(), self.probes.reads);
        let is_a_test = value.is_comparison() || is_among(value.operator(), "&& || ! not");
        let is_no_value = [Function, Assignment, Initializer, NewArray, Spread, Keyword];
        !is_no_value.contains(&value.kind())
            && !is_a_test
            && !self.variables.is_number(value)
            && !value.all().any(is_input)
    }

    fn ink_store(&mut self, store: Node<'a>) -> Option<()> {
        let (target, value) = (store.first()?, store.value()?);
        let (holds, is_typed) = (self.holds(target), self.syntax.grammar.is_typed);
        if value.is(Kind::Arguments) {
            return self.ink_literals(value).filter(|_| holds == Holds::Text);
        }
        let is_a_cell = target.is(Kind::Subscript);
        let function = match (store.operator(), holds) {
            ("+=", Holds::Text) if !is_a_cell && !value.has(Kind::List) => "spell",
            ("" | "=" | "+=", _) if self.may_be_drawn(value) => "ink",
            _ => return None,
        };
        let only_names = matches!(value.kind(), Kind::Name | Kind::Subscript | Kind::Member);
        let is_wanted = match holds {
            _ if self.is_in_a_fill(store) && value.text().trim_matches(['"', '\'']) == " " => false,
            Holds::Character => is_a_cell,
            Holds::WholeNumber | Holds::Truth => false,
            Holds::Other if is_typed => is_a_cell && self.probes.takes_any_value,
            _ if is_a_cell || store.operator() == "+=" => true,
            _ => !only_names && !self.is_fixed(target.text()),
        };
        let is_a_number = self.variables.is_number_variable(target);
        (is_wanted && !is_a_number).then(|| self.pass_through(value, function, ""))
    }

    fn ink_arguments(&mut self, call: Node<'a>) -> Option<()> {
        let list = call
            .field("arguments")
            .filter(|it| it.is(Kind::Arguments))?;
        if call.calls(self.probes.fills) {
            return self.ink_literals(list);
        }
        let receiver = call
            .receiver()
            .filter(|_| call.calls(self.probes.gathers))?;
        let mut chain = std::iter::successors(Some(receiver), |it| it.receiver());
        let declarator = chain.find_map(|it| self.variables.declaration(it));
        let stated = declarator
            .and_then(Node::parent)
            .map_or("", Node::stated_type);
        let takes_numbers = stated.starts_with("StringBu") && list.parts().count() == 1;
        for argument in list.parts() {
            if takes_numbers {
                self.pass_through(argument, "spell", "");
            } else if self.may_be_drawn(argument) {
                self.pass_through(argument, "ink", "");
            }
        }
        Some(())
    }

    /// What goes into a stream that gathers a text. Anything but a value may be a manipulator.
    fn ink_streamed(&mut self, operation: Node<'a>) -> Option<()> {
        let (_, _, value) = operation.operation()?;
        let stream = std::iter::successors(Some(operation), |it| Some(it.operation()?.0)).last()?;
        let is_a_value = !value.is(Kind::Call) && !value.is(Kind::Member) && !value.is_a_row_end()
            || value.is_literal();
        let is_wanted = self.holds(stream) == Holds::Text && is_a_value && self.may_be_drawn(value);
        is_wanted.then(|| self.pass_through(value, "ink", ""))
    }

    fn ink_literals(&mut self, arguments: Node<'a>) -> Option<()> {
        for literal in arguments.parts().filter(|it| it.is_literal()) {
            let function = if literal.is(Kind::Text) {
                "spell"
            } else {
                "ink"
            };
            self.pass_through(literal, function, "");
        }
        // A row of a table such as `unit[i]` is as good as a literal.
        for row in arguments
            .parts()
            .skip(1)
            .filter(|it| it.is(Kind::Subscript))
        {
            if self.holds(row) == Holds::Other && self.is_fixed(row.array_root().0.text()) {
                self.pass_through(row, "spell", "");
            }
        }
        Some(())
    }

    /// So that `cell == '*'` still holds for a star that has ink.
    fn compare_plainly(&mut self, test: Node<'a>) -> Option<()> {
        let (left, operator, right) = test.operation()?;
        let (literal, other) = if left.is_literal() {
            (left, right)
        } else {
            (right, left)
        };
        let is_comparable = literal.is(Kind::Character) || self.probes.takes_any_value;
        let compares = is_among(operator.text(), "== != === !==") && is_comparable;
        (compares && literal.is_literal() && !other.is_literal())
            .then(|| self.pass_through(other, "plain", ""))
    }
}
