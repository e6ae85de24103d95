//! The pass that checks each index against the length of its array, where the source shows that.

use crate::syntax::{Kind, Node, Patch, Syntax, Variables};

pub fn checked(syntax: &Syntax) -> Vec<Patch> {
    let variables = Variables::declared_in(syntax);
    let check = |node: Node| {
        let (length, (_, index)) = (length(node, &variables)?, node.subscript()?);
        let line = syntax.line_number(index.start());
        Some(Patch::around(
            index,
            "byeolIndex(",
            &format!(", {length}, {line:#x})"),
        ))
    };
    syntax
        .of_kind(Kind::Subscript)
        .filter_map(check)
        .flatten()
        .collect()
}

/// The code that gives the length of what a subscript indexes.
fn length<'a>(node: Node<'a>, variables: &Variables<'a>) -> Option<String> {
    let (array, _) = node.subscript()?;
    let rows = std::iter::successors(Some(array), |outer| Some(outer.subscript()?.0));
    let (depth, name) = rows.enumerate().last()?;
    let declarator = variables
        .declaration(name)
        .filter(|_| name.is(Kind::Name))?;
    let shape = declarator
        .field("declarator")
        .filter(|_| declarator.is(Kind::Declarator));
    let (shape, owner) = (shape.unwrap_or(declarator), declarator.parent()?);
    let layers = std::iter::successors(Some(shape), |outer| outer.field("declarator"));
    let dimensions = layers.filter(|it| it.is(Kind::ArrayDeclarator)).count();
    let is_pointer = shape.text().contains('*') && !shape.text().starts_with(name.text());
    // The address one past the end may be taken.
    if is_pointer || node.parent()?.text().starts_with('&') {
        return None;
    }
    let Some(level) = depth.checked_sub(dimensions) else {
        // A parameter's first size means nothing.
        let row = format!("{}{}", name.text(), "[0]".repeat(depth));
        return (depth > 0 || owner.is(Kind::Declaration))
            .then(|| format!("sizeof {row} / sizeof {row}[0]"));
    };
    let has_effects = [Kind::Call, Kind::Update, Kind::Assignment]
        .iter()
        .any(|&it| array.has(it));
    let stated = owner.stated_type();
    let closing_nul = match level.checked_sub(stated.matches("vector").count()) {
        _ if has_effects || stated.contains("map") => return None,
        None => 0,
        Some(0) if stated.contains("string") => 1,
        Some(_) => return None,
    };
    Some(format!(
        "({}).size() + {closing_nul}",
        array.text().replace('\n', " ")
    ))
}
