//! Parentheses that are missing, or that should not be there.

use super::context::Context;
use super::numbers::is_sum;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for node in context.code(Kind::Binary) {
        regroup(context, node, edits);
    }
}

fn regroup(context: &Context, node: Node, edits: &mut Vec<Edit>) {
    let Some((left, _, right)) = node.operation() else {
        return;
    };
    let in_context = |edit: Edit| {
        if context.variables.is_number(node) {
            edit.in_expression(node.whole_calculation())
        } else {
            edit
        }
    };
    let missing = |first: Node, last: Node| {
        let edit = Edit::new("parentheses", 15, first.start()..last.end(), |language| {
            tr!(
                language,
                "this part must be worked out first, and without parentheses it is not",
                "이 부분을 먼저 계산해야 하는데, 괄호가 없어서 순서가 달라집니다"
            )
        });
        in_context(edit.with([
            Patch::insert(first.start(), "("),
            Patch::insert(last.end(), ")"),
        ]))
    };
    if is_sum(node) {
        // `a * b + c`, and the same after a text: `s + a * b + c`.
        let last_of_left = std::iter::successors(Some(left), |part| Some(part.operation()?.2))
            .last()
            .unwrap_or(left);
        if last_of_left != left
            && last_of_left
                .parent()
                .is_some_and(|parent| parent.operator() != "+")
            && context.variables.is_number(last_of_left)
            && context.variables.is_number(right)
        {
            edits.push(missing(last_of_left, right));
        }
        if let Some((first_of_right, ..)) = right
            .operation()
            .filter(|_| context.variables.is_number(node))
        {
            edits.push(missing(left, first_of_right));
        }
    }
    for side in [left, right] {
        if side.is(Kind::Parentheses)
            && is_sum(side.bare())
            && context.variables.is_number(node)
            && node.operator() != "+"
        {
            let edit = Edit::new("parentheses", 15, side.range(), |language| {
                tr!(
                    language,
                    "these parentheses change the order of the calculation, and so its result",
                    "이 괄호 때문에 계산 순서가 바뀌어 값이 달라집니다"
                )
            });
            edits.push(in_context(edit.with(
                [side.start(), side.end() - 1].map(|at| Patch::new(at..at + 1, "")),
            )));
        }
    }
}
