//! The pass that checks each index against the length of its array, where the source shows that.

use crate::syntax::{Kind, Node, Patch, Syntax, Variables};

pub fn checked(syntax: &Syntax) -> Vec<Patch> {
    let variables = Variables::declared_in(syntax);
    let check = |node: Node| {
        let (length, (_, index)) = (length(node, &variables)?, node.subscript()?);
        let line = syntax.line_number(index.start());
        let closing = format!(", {length}, {line:#x})");
        Some(Patch::around(index, "byeolIndex(", &closing))
    };
    let subscripts = syntax.of_kind(Kind::Subscript);
    subscripts.filter_map(check).flatten().collect()
}

/// The code that gives the length of what a subscript indexes.
fn length<'a>(node: Node<'a>, variables: &Variables<'a>) -> Option<String> {
    let (array, _) = node.subscript()?;
    let rows = std::iter::successors(Some(array), |outer| Some(outer.subscript()?.0));
    let (depth, name) = rows.enumerate().last()?;
    let declarator = variables.declaration(name.is(Kind::Name).then_some(name)?)?;
    let shape = match declarator.field("declarator") {
        Some(inner) if declarator.is(Kind::Declarator) => inner,
        _ => declarator,
    };
    let owner = declarator.parent()?;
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
        let is_known = depth > 0 || owner.is(Kind::Declaration);
        return is_known.then(|| format!("sizeof {row} / sizeof {row}[0]"));
    };
    let effects = [Kind::Call, Kind::Update, Kind::Assignment];
    let has_effects = effects.into_iter().any(|kind| array.has(kind));
    let stated = owner.stated_type();
    let closing_nul = match level.checked_sub(stated.matches("vector").count()) {
        _ if has_effects || stated.contains("map") => return None,
        None => 0,
        Some(0) if stated.contains("string") => 1,
        Some(_) => return None,
    };
    let on_one_line = array.text().replace('\n', " ");
    Some(format!("({on_one_line}).size() + {closing_nul}"))
}
