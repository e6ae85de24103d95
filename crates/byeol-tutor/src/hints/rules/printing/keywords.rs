//! The arguments of a print.

use crate::hints::rules::prelude::*;

/// Those that are not given by name. None if the call is no print.
pub fn printed_values(call: Node<'_>) -> Option<Vec<Node<'_>>> {
    let mut values = call.is_a_print().then(|| call.arguments())?;
    values.retain(|it| !it.is(Kind::Keyword));
    Some(values)
}

/// The one value that a call prints, if it is worked out.
pub fn printed_row(call: Node<'_>) -> Option<Node<'_>> {
    let [row] = printed_values(call)?.try_into().ok()?;
    Some(row).filter(|it: &Node| !matches!(it.kind(), Kind::Text | Kind::Spread))
}

pub fn with_keyword(call: Node, keyword: &str, text: &str) -> Option<Patch> {
    let end = call.arguments().last()?.end();
    Some(Patch::insert(end, format!(", {keyword}=\"{text}\"")))
}

pub fn without_argument(argument: Node) -> Patch {
    match (argument.previous_part(), argument.next_part()) {
        (Some(before), _) => Patch::new(before.end()..argument.end(), ""),
        (_, Some(next)) => Patch::new(argument.start()..next.start(), ""),
        _ => Patch::new(argument, ""),
    }
}
