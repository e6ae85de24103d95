//! Writing a formula in the place of a number.

use super::{Calculation, Slip};
use crate::fit::Formula;
use crate::hints::fitted::places::terms::is_a_letter;
use crate::hints::rule::require;
use crate::hints::rules::enclosed_if;
use crate::syntax::{Edit, Kind, Node, Patch, is_among};

impl<'a> Calculation<'a> {
    /// With as little of the learner's text changed as can be.
    pub fn written(&self, edit: Edit, node: Node<'a>, new: Formula) -> Edit {
        let (edit, text) = (edit.about(node.role()), self.terms.written(&new));
        if let Some(patches) = self.with_another_sign(node, new) {
            return edit.with(patches).in_expression(node.parent());
        }
        if let Some(patch) = self.with_another_number(node, new) {
            return edit.with([patch]).in_expression(node);
        }
        let sum = node.parent().filter(|it| it.is_sum() && text == "0");
        if let Some((sum, before)) = sum.zip(node.previous_part()) {
            return edit.removing(before.end()..node.end()).in_expression(sum);
        }
        let enclosed = node
            .within(Kind::Parentheses)
            .filter(|it| it.is_in(Kind::Binary));
        if let Some(outer) = enclosed.filter(|_| !text.contains([' ', '-'])) {
            return edit.replacing(outer, text).in_expression(outer);
        }
        let is_compound = text.contains(' ') || text.starts_with('-');
        let is_a_term = !text.contains(['+', '-']) && node.parent().is_some_and(Node::is_sum);
        let text = enclosed_if(is_compound && self.binds_tightly(node) && !is_a_term, &text);
        edit.replacing(node, text.replace(' ', self.context.space))
            .in_expression(node)
    }

    /// Whether a sum in its place needs parentheses.
    fn binds_tightly(&self, node: Node) -> bool {
        match node.outer_operator() {
            "-" => node.next_part().is_none(),
            "+" => node.parent().is_some_and(|it| {
                !self.context.is_number(it) && !node.other_side().is_some_and(is_a_letter)
            }),
            other => node.is_in(Kind::Cast) || is_among(other, "* / // % ** << >> !"),
        }
    }

    /// `65 + j` becomes `64 + j`.
    fn with_another_number(&self, node: Node, new: Formula) -> Option<Patch> {
        let Slip::Off(by) = self.slip(new) else {
            return None;
        };
        let sums = std::iter::successors(Some(node), |it| it.first()).take_while(|it| it.is_sum());
        let number = sums
            .flat_map(Node::parts)
            .find(|it| it.integer().is_some())?;
        let is_taken_away = number.outer_operator() == "-" && number.next_part().is_none();
        let value = number.integer()? + i64::from(if is_taken_away { -by } else { by });
        (value > 0).then(|| Patch::new(number, value.to_string()))
    }

    /// `<= n` is plainer than `< n + 1`.
    fn with_another_sign(&self, node: Node, new: Formula) -> Option<Vec<Patch>> {
        let (sign, other, constant) = other_sign(node)?;
        let Formula::Sum(sum) = new else { return None };
        let rest = sum.with_constant(0);
        require(
            sum.constant == constant && (rest == self.own || rest.factors != self.own.factors),
        )?;
        let text = self.terms.written(&Formula::Sum(rest));
        let side = Patch::new(node, text.replace(' ', self.context.space));
        Some(
            [Patch::new(sign, other)]
                .into_iter()
                .chain((rest != self.own).then_some(side))
                .collect(),
        )
    }
}

/// The sign before a bound, the other one that it could be, and what that would add to the bound.
pub fn other_sign(bound: Node<'_>) -> Option<(Node<'_>, &'static str, i32)> {
    let (_, sign, _) = bound.parent()?.operation().filter(|it| it.2 == bound)?;
    Some(match sign.text() {
        "<" => (sign, "<=", 1),
        "<=" => (sign, "<", -1),
        ">" => (sign, ">=", -1),
        ">=" => (sign, ">", 1),
        _ => return None,
    })
}
