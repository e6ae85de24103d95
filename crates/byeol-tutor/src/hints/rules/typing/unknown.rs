//! A name that the compiler or the runtime does not know.

use crate::hints::rules::prelude::*;

pub const fn unknown_name_rule(code: &'static str, find: Find) -> Rule {
    Rule::repair(code, Sites::Where(|it| it.is_identifier()), find)
        .when(|it| it.complains(Cause::UnknownName))
}

/// Every use of this name, if it is one of the first two that the complaint may be about.
pub fn uses_if_unknown<'a>(context: &Context, name: Node<'a>) -> Option<Vec<Node<'a>>> {
    let complaint = &context.failure.complaint;
    let is_named = |it: &Node| it.is_identifier() && complaint.is_about(it.text());
    require(is_named(&name))?;
    let named = name.syntax.nodes().filter(is_named);
    let is_blamed = |&it: &Node| complaint.line.is_none() || context.is_blamed(it);
    require(named.clone().filter(is_blamed).take(2).any(|it| it == name))?;
    Some(named.filter(|it| it.text() == name.text()).collect())
}
