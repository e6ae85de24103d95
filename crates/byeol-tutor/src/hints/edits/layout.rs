//! Patches that add, remove and indent statements as the learner would have typed them.

use crate::hints::edit::Patch;
use crate::hints::syntax::{Kind, Node, Syntax};
use crate::languages::Dialect;

/// One level of indentation in this source.
pub fn level(syntax: &Syntax) -> &str {
    let step = |node: Node<'_>| {
        let inner = node
            .body()?
            .statements()
            .into_iter()
            .next()
            .filter(|inner| inner.starts_its_line())?;
        let start = syntax.line_at(inner.start()).start + node.indent().len();
        syntax
            .text
            .get(start..inner.start())
            .filter(|step| !step.is_empty())
    };
    syntax.nodes().find_map(step).unwrap_or("    ")
}

/// A statement's text for a place that has this indent.
pub fn reindented(statement: Node, indent: &str) -> String {
    statement
        .text()
        .replace(&format!("\n{}", statement.indent()), &format!("\n{indent}"))
}

/// Whether a statement can be put beside this one without changing what holds it.
pub fn has_room(statement: Node) -> bool {
    statement.within(Kind::Block).is_some()
        && (statement.starts_its_line() || !statement.syntax.is(Dialect::Python))
}

fn separator(statement: Node) -> String {
    if statement.starts_its_line() {
        format!("\n{}", statement.indent())
    } else {
        " ".to_owned()
    }
}

pub fn before(statement: Node, text: &str) -> Patch {
    Patch::insert(statement.start(), format!("{text}{}", separator(statement)))
}

pub fn after(statement: Node, text: &str) -> Patch {
    Patch::insert(statement.end(), format!("{}{text}", separator(statement)))
}

pub fn under_a_test(statement: Node, test: &str) -> Patch {
    let inner = format!("{}{}", statement.indent(), level(statement.syntax));
    let heading = match statement.syntax.is(Dialect::Python) {
        true => format!("if {test}:"),
        false => format!("if ({test})"),
    };
    Patch::new(
        statement.range(),
        format!("{heading}\n{inner}{}", reindented(statement, &inner)),
    )
}

/// Takes its line along if it has one to itself, and leaves an empty body where one is needed.
pub fn removal(statement: Node) -> Patch {
    let syntax = statement.syntax;
    let is_python = syntax.is(Dialect::Python);
    let is_whole_body = statement.is_statement()
        && statement
            .within(Kind::Block)
            .is_none_or(|block| is_python && block.parts().count() == 1);
    if is_whole_body {
        return Patch::new(statement.range(), if is_python { "pass" } else { "{}" });
    }
    let end = statement.start() + statement.text().trim_end().len();
    let (first, last) = (syntax.line_at(statement.start()), syntax.line_at(end));
    match statement.starts_its_line() && syntax.text[end..last.end].trim().is_empty() {
        true if first.start > 0 => Patch::new(first.start - 1..last.end, ""),
        true => Patch::new(0..(last.end + 1).min(syntax.text.len()), ""),
        false => {
            let rest = &syntax.text[statement.end()..last.end.max(statement.end())];
            Patch::new(
                statement.start()..statement.end() + rest.len() - rest.trim_start().len(),
                "",
            )
        }
    }
}

/// Adds a statement, whose text is made for its indent, as the last of a body. A body of one
/// statement gets braces.
pub fn at_end_of(body: Node, text: impl Fn(&str) -> String) -> Option<Vec<Patch>> {
    let Some(&last) = body.statements().last() else {
        let indent = format!("{}{}", body.indent(), level(body.syntax));
        return Some(vec![Patch::insert(
            body.start() + 1,
            format!("\n{indent}{}", text(&indent)),
        )]);
    };
    let added = after(last, &text(last.indent()));
    if has_room(last) {
        return Some(vec![added]);
    }
    let owner = body.parent().filter(|_| !body.syntax.is(Dialect::Python))?;
    let header_end = owner
        .children()
        .rfind(|child| child.index < body.index)?
        .end();
    let closing = if last.starts_its_line() {
        format!("\n{}}}", owner.indent())
    } else {
        " }".to_owned()
    };
    Some(vec![
        Patch::insert(header_end, " {"),
        Patch::insert(last.end(), added.text + &closing),
    ])
}

/// Adds a line above the code, below any `#include` or `package` lines.
pub fn at_top(syntax: &Syntax, line: &str) -> Patch {
    let is_heading = |node: &Node| {
        matches!(
            node.grammar_name(),
            "preproc_include" | "package_declaration"
        )
    };
    match syntax.root().parts().rfind(is_heading) {
        Some(last) => Patch::insert(last.first_line().end, format!("\n{line}")),
        None => Patch::insert(
            syntax.root().parts().next().map_or(0, Node::start),
            format!("{line}\n"),
        ),
    }
}
