//! The smallest piece of a source that can be exchanged for its edited copy while the program runs.

use std::ops::Range;

use crate::hints::edit::Edit;
use crate::hints::syntax::{Kind, Node, Syntax};
use crate::languages::Dialect;

/// Where two units have one range, the earlier kind is the outer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnitKind {
    /// A declaration outside any function of C or C++, whose first value is set again.
    Global,
    /// One statement, or all those from one to the end of its block. Either way, units nest.
    Statements,
    /// An expression that stands for a statement, as `i++` does.
    Update,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub range: Range<usize>,
    pub kind: UnitKind,
}

/// None if the edit changes what must be fixed when the program is compiled.
pub fn unit_of(syntax: &Syntax, edit: &Edit) -> Option<Unit> {
    let span = visible_span(syntax, edit);
    let node = syntax.covering(edit.expression.as_ref().unwrap_or(&span));
    let is_native = syntax.dialect.is_native();
    if is_native && node.enclosing(Kind::Function).is_none() {
        let declaration = node
            .enclosing(Kind::Declaration)
            .filter(|&declaration| is_resettable(declaration))?;
        let value = declaration.field("declarator")?.field("value")?;
        return value.holds(node).then(|| Unit {
            range: declaration.range(),
            kind: UnitKind::Global,
        });
    }
    let is_constant = |outer: Node| {
        is_native
            && outer.is(Kind::Declaration)
            && ["const", "static"]
                .iter()
                .any(|word| outer.text().starts_with(word))
    };
    let has_fixed_size = |outer: Node| {
        outer.grammar_name() == "array_declarator" && outer.within(Kind::Declarator).is_some()
    };
    if edit.expression.is_some()
        && !node
            .ancestors()
            .any(|outer| is_constant(outer) || has_fixed_size(outer))
    {
        let starts_a_statement = node
            .statement()
            .is_some_and(|statement| statement.start() == node.start());
        let is_update = node.is(Kind::Update) || node.is(Kind::Assignment);
        let stands_alone = (is_update
            && node
                .parent()
                .is_some_and(|parent| parent.is(Kind::Statement) || parent.is(Kind::For)))
            || (starts_a_statement && syntax.is(Dialect::JavaScript));
        return Some(Unit {
            range: node.range(),
            kind: if stands_alone {
                UnitKind::Update
            } else {
                UnitKind::Value
            },
        });
    }
    let range = statements_round(node, &span, edit)?;
    Some(Unit {
        range,
        kind: UnitKind::Statements,
    })
}

/// Whether a global declaration has one name, and can be given its value again.
pub fn is_resettable(declaration: Node) -> bool {
    let is_constant = declaration.text().contains("const") && !declaration.text().contains('[');
    declaration.parent() == Some(declaration.syntax.root())
        && !is_constant
        && declaration
            .children()
            .filter(|child| child.field_name() == "declarator")
            .count()
            == 1
}

/// What the patches touch, less the whitespace at their ends.
fn visible_span(syntax: &Syntax, edit: &Edit) -> Range<usize> {
    let span = edit.span();
    let text = &syntax.text[span.clone()];
    if text.trim().is_empty() {
        return span;
    }
    let (leading, trailing) = (
        text.len() - text.trim_start().len(),
        text.len() - text.trim_end().len(),
    );
    let inserts_at = |at| edit.patches.iter().any(|patch| patch.range == (at..at));
    span.start + if inserts_at(span.start) { 0 } else { leading }
        ..span.end - if inserts_at(span.end) { 0 } else { trailing }
}

fn statements_round(node: Node, span: &Range<usize>, edit: &Edit) -> Option<Range<usize>> {
    let is_between_statements = node.is(Kind::Block)
        && (span.end < node.end() || node.parent().is_none())
        && node.parts().any(|part| part.end() >= span.start);
    let mut first = match is_between_statements {
        true => node.parts().find(|part| part.end() >= span.start)?,
        false => node.statement()?,
    };
    // What is added after a loop belongs beside it, and not in its body.
    let adds_at_the_end = edit
        .patches
        .iter()
        .any(|patch| patch.range == (first.end()..first.end()));
    while adds_at_the_end
        && first.within(Kind::Block).is_none()
        && let Some(outer) = first
            .parent()?
            .statement()
            .filter(|outer| outer.end() == first.end())
    {
        first = outer;
    }
    if span.end <= first.end() && !first.is(Kind::Declaration) {
        return Some(first.range());
    }
    let block = first.within(Kind::Block)?;
    // A function of JavaScript sees what is declared below it, so they must stay in one block.
    let declares = block.parts().any(|part| {
        part.index >= first.index && (part.is(Kind::Declaration) || part.is(Kind::Function))
    });
    let start = if declares && block.syntax.is(Dialect::JavaScript) {
        block.parts().next()?
    } else {
        first
    };
    Some(start.start()..block.parts().next_back()?.end())
}
