//! One operator where another belongs.

mod exchange;
mod messages;
mod misread;

use super::context::Context;
use crate::hints::edit::Edit;
use crate::hints::syntax::Kind;
use exchange::exchange;
use messages::opposite;
pub use misread::repeat_a_text;
use misread::{abridged_test, misread_operator};

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for node in [Kind::Binary, Kind::Update, Kind::Assignment]
        .into_iter()
        .flat_map(|kind| context.code(kind))
    {
        // A chain such as `a <= b < c` has several.
        for operator in node
            .children()
            .filter(|child| !node.parts().any(|part| part == *child))
        {
            exchange(context, node, operator, edits);
        }
        misread_operator(context, node, edits);
        abridged_test(context, node, edits);
    }
    for node in context
        .code(Kind::Unary)
        .filter(|node| matches!(node.operator(), "!" | "not"))
    {
        let edit = Edit::new("wrong-operator", 14, node.range(), opposite);
        edits.extend(
            node.parts()
                .next()
                .map(|inner| edit.replacing(node, inner.text()).in_expression(node)),
        );
    }
}

/// An operator that the compiler refuses for these values.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    let complains = ["operator", "operand"]
        .iter()
        .any(|word| context.failure.report.contains(word));
    if let Some(line) = context
        .blamed_line()
        .filter(|_| context.failure.is_unbuilt() && complains)
    {
        let mut guesses = Vec::new();
        guess(context, &mut guesses);
        edits.extend(guesses.into_iter().filter(|edit| {
            line.contains(&edit.mark.start) && edit.code == "wrong-operator" && edit.cost < 12
        }));
    }
}
