//! A name that the compiler or the runtime does not know.

use crate::hints::rules::prelude::*;

pub const fn unknown_name_rule(code: &'static str, find: fn(&Context, Node) -> Found) -> Rule {
    Rule::repair(code, Sites::Where(|it| it.is_identifier()), find)
        .when(|it| it.complains(Cause::UnknownName))
}

/// Every use of this name, if it is one of the first two that the complaint may be about.
pub fn uses_if_unknown<'a>(context: &Context, name: Node<'a>) -> Option<Vec<Node<'a>>> {
    let complaint = &context.failure.complaint;
    let is_named = |it: &Node| it.is_identifier() && complaint.is_about(it.text());
    let named = is_named(&name).then(|| name.syntax.nodes().filter(is_named))?;
    let mut blamed = named
        .clone()
        .filter(|&it| complaint.line.is_none() || context.is_blamed(it))
        .take(2);
    blamed
        .any(|it| it == name)
        .then(|| named.filter(|it| it.text() == name.text()).collect())
}
