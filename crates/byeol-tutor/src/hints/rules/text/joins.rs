//! Rows that are joined from pieces.

use crate::hints::rules::prelude::*;

/// The two sides, if this puts pieces of a row together.
pub fn joined<'a>(context: &Context, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
    let (left, sign, right) = node.operation_of("<< +")?;
    let is_calculated = || context.is_number(left) || context.is_number(right) || node.is_index();
    let is_a_join = match sign.text() {
        "<<" => node.prints(),
        _ => !is_calculated() && !node.parent()?.is_comparison(),
    };
    is_a_join.then_some((left, right))
}
