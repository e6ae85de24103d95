//! Patches that add, remove and indent statements as the learner would have typed them.

use std::ops::Range;

use super::kind::Kind;
use super::node::Node;
use super::patch::Patch;
use super::tree::Syntax;

/// One level of indentation in this source.
pub fn level(syntax: &Syntax) -> &str {
    let step = |node: Node<'_>| {
        let inner = *node.body()?.statements().first()?;
        let start = syntax.line_at(inner.start()).start + node.indent().len();
        let step = syntax.text.get(start..inner.start())?;
        (inner.starts_its_line() && !step.is_empty()).then_some(step)
    };
    syntax.nodes().find_map(step).unwrap_or("    ")
}

/// The text of statements, a line for each, for a place that has this indent.
pub fn reindented(statements: &[Node], indent: &str) -> String {
    let line_start = format!("\n{indent}");
    let mut lines = Vec::new();
    for statement in statements {
        let own_line_start = format!("\n{}", statement.indent());
        lines.push(statement.text().replace(&own_line_start, &line_start));
    }
    lines.join(&line_start)
}

/// Whether a statement can be put beside this one without changing what holds it.
pub fn has_room(statement: Node) -> bool {
    let may_share_a_line = !statement.syntax.grammar.is_indented;
    statement.is_in(Kind::Block) && (may_share_a_line || statement.starts_its_line())
}

fn separator(statement: Node) -> String {
    match statement.starts_its_line() {
        true => format!("\n{}", statement.indent()),
        false => " ".to_owned(),
    }
}

pub fn before(statement: Node, text: &str) -> Patch {
    Patch::insert(statement.start(), format!("{text}{}", separator(statement)))
}

pub fn after(statement: Node, text: &str) -> Patch {
    Patch::insert(statement.end(), format!("{}{text}", separator(statement)))
}

/// The statements follow each other.
pub fn under_a_test(statements: &[Node], test: &str) -> Patch {
    let (first, last) = (statements[0], statements[statements.len() - 1]);
    let (outer, syntax) = (first.indent(), first.syntax);
    let indent = format!("{outer}{}", level(syntax));
    let body = reindented(statements, &indent);
    let text = match statements {
        _ if syntax.grammar.is_indented => format!("if {test}:\n{indent}{body}"),
        [_] if !first.starts_its_line() => format!("if ({test}) {body}"),
        [_] => format!("if ({test})\n{indent}{body}"),
        _ => format!("if ({test}) {{\n{indent}{body}\n{outer}}}"),
    };
    Patch::new(first.start()..last.end(), text)
}

/// A new statement with a test before it, on one line.
pub fn tested(syntax: &Syntax, test: &str, statement: &str) -> String {
    match syntax.grammar.is_indented {
        true => format!("if {test}: {statement}"),
        false => format!("if ({test}) {statement}"),
    }
}

/// Whether a test can be put before it. In a branch, that would take the `else` for its own.
pub fn may_get_a_test(statement: Node) -> bool {
    let mut holders = statement.ancestors().take_while(|it| !it.is(Kind::Block));
    let is_a_loops_body = statement.parent().is_some_and(|it| it.kind().is_loop());
    has_room(statement) || (is_a_loops_body && holders.all(|it| it.kind().is_loop()))
}

/// The `if` that has nothing else to do than this statement.
fn idle_without(statement: Node) -> Option<Node> {
    let is_all_of = |block: &Node| block.parts().count() == 1;
    let body = statement
        .within(Kind::Block)
        .filter(is_all_of)
        .unwrap_or(statement);
    let branch = body.within(Kind::If).filter(|it| has_room(*it))?;
    let only_asks = !branch
        .condition()?
        .all()
        .any(|it| it.is_a_change() || it.is(Kind::Call));
    (only_asks && branch.field("alternative").is_none()).then_some(branch)
}

/// As `removal`, with an `if` that is left with nothing to do.
pub fn deletion(statement: Node) -> Patch {
    removal(idle_without(statement).unwrap_or(statement))
}

/// Takes its line along if it has one to itself, and leaves an empty body where one is needed.
pub fn removal(statement: Node) -> Patch {
    let (syntax, is_indented) = (statement.syntax, statement.syntax.grammar.is_indented);
    let is_all_of = |block: Node| is_indented && block.parts().count() == 1;
    if statement.is_statement() && statement.within(Kind::Block).is_none_or(is_all_of) {
        return Patch::new(statement, if is_indented { "pass" } else { "{}" });
    }
    let end = statement.start() + statement.text().trim_end().len();
    let (first, last) = (syntax.line_at(statement.start()), syntax.line_at(end));
    let rest = &syntax.text[statement.end()..last.end.max(statement.end())];
    let range = match statement.starts_its_line() && syntax.text[end..last.end].trim().is_empty() {
        true if first.start > 0 => first.start - 1..last.end,
        true => 0..(last.end + 1).min(syntax.text.len()),
        false => statement.start()..statement.end() + rest.len() - rest.trim_start().len(),
    };
    Patch::new(range, "")
}

/// Adds a statement, whose text is made for its indent, as the last of a body. A body of one
/// statement gets braces.
pub fn at_end_of(body: Node, text: impl Fn(&str) -> String) -> Option<Vec<Patch>> {
    let Some(&last) = body.statements().last() else {
        let indent = format!("{}{}", body.indent(), level(body.syntax));
        let added = Patch::insert(body.start() + 1, format!("\n{indent}{}", text(&indent)));
        return body.text().starts_with('{').then(|| vec![added]);
    };
    let added = after(last, &text(last.indent()));
    match has_room(last) {
        true => Some(vec![added]),
        false => in_braces(body, "", &added.text),
    }
}

/// The same as the first of a body.
pub fn at_start_of(body: Node, text: &str) -> Option<Vec<Patch>> {
    let first = *body.statements().first()?;
    match has_room(first) {
        true => Some(vec![before(first, text)]),
        false => in_braces(body, &format!("{}{text}", separator(first)), ""),
    }
}

fn in_braces(body: Node, first: &str, last: &str) -> Option<Vec<Patch>> {
    let owner = body.parent().filter(|_| !body.syntax.grammar.is_indented)?;
    let header = owner.children().rfind(|child| child.index < body.index)?;
    let closing = match body.starts_its_line() {
        true => format!("{last}\n{}}}", owner.indent()),
        false => format!("{last} }}"),
    };
    Some(Patch::around(header.end()..body.end(), &format!(" {{{first}"), &closing).into())
}

/// What a hint underlines for a statement that is missing at the end of a body: the line above it.
pub fn end_of(body: Node) -> Range<usize> {
    let statements = body.statements();
    statements.last().unwrap_or(&body).last_line()
}

pub fn appended(body: Node, statement: &str) -> Option<Vec<Patch>> {
    at_end_of(body, |_| statement.to_owned())
}

/// As `after`, and a statement that is all of a body gets braces for it.
pub fn following(statement: Node, text: &str) -> Option<Vec<Patch>> {
    match has_room(statement) {
        true => Some(vec![after(statement, text)]),
        false => appended(statement, text),
    }
}

/// Adds a line above the code, below those that must come first.
pub fn at_top(syntax: &Syntax, line: &str) -> Patch {
    let is_an_include = |it: &Node| it.is(Kind::Import) && it.text().starts_with('#');
    let comes_first = |it: &Node| it.is(Kind::Package) || is_an_include(it);
    let code_start = syntax.root().first().map_or(0, Node::start);
    match syntax.root().parts().rfind(comes_first) {
        Some(last) => Patch::insert(last.first_line().end, format!("\n{line}")),
        None => Patch::insert(code_start, format!("{line}\n")),
    }
}
