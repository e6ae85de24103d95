//! Local variables start at zero, so that no variant sees what the one before it left.

use crate::syntax::{Kind, Node, Patch, Syntax};

const PLAIN_TYPES: &[&str] = &["int", "char", "long", "short"];

/// Each declarator of a plain number or character within a function, with its declaration.
pub fn plain_locals(syntax: &Syntax) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let is_plain_local = |declaration: &Node| {
        let stated = declaration.stated_type();
        let is_plain = PLAIN_TYPES.iter().any(|it| stated.starts_with(it));
        let is_variable = !stated.contains('[') && !declaration.text().starts_with("final");
        is_plain && is_variable && declaration.enclosing(Kind::Function).is_some()
    };
    let declarations = syntax.of_kind(Kind::Declaration).filter(is_plain_local);
    declarations.flat_map(|owner| owner.fields("declarator").map(move |it| (it, owner)))
}

pub fn numbers(syntax: &Syntax) -> Vec<Patch> {
    let zeroed = |(declarator, _): (Node, Node)| {
        let has_no_value = declarator.declared_name()?.range() == declarator.range();
        has_no_value.then(|| Patch::insert(declarator.end(), "=0"))
    };
    plain_locals(syntax).filter_map(zeroed).collect()
}
