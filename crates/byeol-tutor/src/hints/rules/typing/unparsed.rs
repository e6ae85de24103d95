//! A source that cannot be parsed.

use std::ops::Range;

use crate::hints::rules::prelude::*;
use crate::syntax::Syntax;

const MAX_LINE_BYTES: usize = 200;

/// Whether it was refused, and no finding says more than that.
pub fn is_refused(context: &Context) -> bool {
    let is_explained = context.found(Code::NotOnJudge) || context.found(Code::ClassName);
    context.failure.is_unbuilt() && !is_explained
}

pub const fn syntax_rule(find: Find) -> Rule {
    Rule::repair("syntax", Sites::Source, find).when(is_refused)
}

/// Of the edits that `change` has for a line's tokens from each one on, those that help the parser.
/// The lines are the blamed one, the one above it, and that of the parser's own first error.
pub fn at_each_token(context: &Context, change: impl Fn(&[Node], usize) -> Vec<Edit>) -> Found {
    let (syntax, blamed) = (context.syntax, context.failure.complaint.line?);
    let mut upwards = (1..blamed).rev().filter_map(|it| syntax.line(it));
    let above = upwards.find(|it| !it.is_empty());
    let first_error = syntax.line(syntax.line_number(syntax.errors().next()?.start()));
    let lines = [syntax.line(blamed), above, first_error];
    let (mut done, mut edits) = (Vec::new(), Vec::new());
    for line in lines.into_iter().flatten() {
        if line.len() < MAX_LINE_BYTES && !done.contains(&line) {
            let tokens = tokens_on(syntax, &line);
            edits.extend((0..tokens.len()).flat_map(|at| change(&tokens, at)));
            done.push(line);
        }
    }
    edits.retain(|edit| helps_the_parser(context, edit));
    Some(edits)
}

/// Of a text in quotes, only its end counts.
fn tokens_on<'a>(syntax: &'a Syntax, line: &Range<usize>) -> Vec<Node<'a>> {
    let is_here = |it: &Node| it.is_leaf() && line.contains(&it.start()) && !it.range().is_empty();
    let end_of_text = |it: Node| it.enclosing(Kind::Text).unwrap_or(it).end();
    let leaves = syntax.nodes().filter(is_here);
    leaves.filter(|&it| it.end() == end_of_text(it)).collect()
}

/// Only such a change is worth a build. A rare one must leave no error at all.
pub fn helps_the_parser(context: &Context, edit: &Edit) -> bool {
    let damage = |syntax: &Syntax| -> usize { syntax.errors().map(|it| 1 + it.text().len()).sum() };
    let left = context.reparsed(&edit.patches).map(|it| damage(&it));
    left.is_some_and(|left| left < damage(context.syntax) && (left == 0 || edit.rarity < 8))
}

/// What ends a statement, or the first line of a block.
pub fn ending(context: &Context) -> &'static str {
    let is_indented = context.syntax.grammar.is_indented;
    if is_indented { ":" } else { ";" }
}
