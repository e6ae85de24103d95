//! The smallest piece of a source that can be exchanged for its edited copy while the program runs.

use std::ops::Range;

use crate::syntax::{Edit, Kind, Node, Syntax};

/// How a language's sources take switches.
#[derive(Clone, Copy, Debug)]
pub struct Switching {
    /// The array of booleans that says which switches are on.
    pub array: &'static str,
    /// The function that lets a choice between two updates stand as a statement, if one is needed.
    pub discard: &'static str,
    /// How much text its compiler takes, not counting whitespace.
    pub max_bytes: usize,
    /// Whether the values within a node must be known when the program is compiled.
    pub is_fixed: fn(Node) -> bool,
    /// With no semicolon above it, a statement that starts with `(` would go on with that line.
    pub has_optional_semicolons: bool,
    /// A function sees what is declared below it, so the two must stay in one block.
    pub has_closures: bool,
    /// For a language in which no code runs outside a function.
    pub globals: Option<fn(&[GlobalCopy]) -> String>,
}

/// An edited declaration, whose value a global variable is to get if the test holds.
pub struct GlobalCopy<'a> {
    pub test: String,
    pub name: &'a str,
    pub declaration: String,
}

/// Where two units have one range, the earlier kind is the outer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnitKind {
    /// A declaration outside any function, whose first value is set again.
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
pub fn unit_of(syntax: &Syntax, switching: &Switching, edit: &Edit) -> Option<Unit> {
    let span = visible_span(syntax, edit);
    let node = syntax.covering(edit.expression.as_ref().unwrap_or(&span));
    let (range, kind) = if switching.globals.is_some() && node.enclosing(Kind::Function).is_none() {
        let declaration = node.enclosing(Kind::Declaration)?;
        let value = declaration.field("declarator")?.field("value")?;
        let is_possible = declaration.is_resettable() && value.holds(node);
        (is_possible.then(|| declaration.range())?, UnitKind::Global)
    } else if edit.expression.is_none() || node.ancestors().any(switching.is_fixed) {
        let statements = statements_round(node, &span, switching, edit)?;
        (statements, UnitKind::Statements)
    } else if stands_for_a_statement(node, switching) {
        (node.range(), UnitKind::Update)
    } else {
        (node.range(), UnitKind::Value)
    };
    Some(Unit { range, kind })
}

fn stands_for_a_statement(node: Node, switching: &Switching) -> bool {
    let is_update = node.is(Kind::Update) || node.is(Kind::Assignment);
    let starts_a_statement = node.statement().map(Node::start) == Some(node.start());
    (is_update && (node.is_in(Kind::Statement) || node.is_in(Kind::For)))
        || (starts_a_statement && switching.has_optional_semicolons)
}

impl Node<'_> {
    /// Whether a global declaration has one name, and can be given its value again.
    pub fn is_resettable(self) -> bool {
        let is_constant = self.text().contains("const") && !self.text().contains('[');
        let is_global = self.parent() == Some(self.syntax.root());
        is_global && !is_constant && self.fields("declarator").count() == 1
    }
}

fn inserts_at(edit: &Edit, at: usize) -> bool {
    edit.patches.iter().any(|patch| patch.range == (at..at))
}

/// What the patches touch, less the whitespace at their ends.
fn visible_span(syntax: &Syntax, edit: &Edit) -> Range<usize> {
    let (span, text) = (edit.span(), &syntax.text[edit.span()]);
    let blanks = |at: usize, rest: &str| match rest.is_empty() || inserts_at(edit, at) {
        true => 0,
        false => text.len() - rest.len(),
    };
    span.start + blanks(span.start, text.trim_start())..span.end - blanks(span.end, text.trim_end())
}

fn statements_round(
    node: Node,
    span: &Range<usize>,
    switching: &Switching,
    edit: &Edit,
) -> Option<Range<usize>> {
    let ends_inside = span.end < node.end() || node.parent().is_none();
    let is_in_the_block = node.is(Kind::Block) && ends_inside;
    let mut parts = node.parts().filter(|_| is_in_the_block);
    let following = parts.find(|part| part.end() >= span.start);
    let mut first = following.or_else(|| node.statement())?;
    // What is added after a loop belongs beside it, and not in its body.
    while inserts_at(edit, first.end())
        && !first.is_in(Kind::Block)
        && let Some(outer) = first.parent()?.statement()
        && outer.end() == first.end()
    {
        first = outer;
    }
    if span.end <= first.end() && !first.is(Kind::Declaration) {
        return Some(first.range());
    }
    let block = first.within(Kind::Block)?;
    let mut rest = block.parts().filter(|part| part.index >= first.index);
    let declares = |part: Node| matches!(part.kind(), Kind::Declaration | Kind::Function);
    if switching.has_closures && rest.any(declares) {
        first = block.first()?;
    }
    Some(first.start()..block.last()?.end())
}
