//! A source that cannot be parsed.

use crate::hints::rules::prelude::*;
use crate::syntax::Syntax;

const MAX_LINE_BYTES: usize = 200;

/// Whether it was refused, and no finding says more than that.
pub fn is_refused(context: &Context) -> bool {
    context.failure.is_unbuilt()
        && !context.found(Code::NotOnJudge)
        && !context.found(Code::ClassName)
}

pub const fn syntax_rule(find: fn(&Context, Node) -> Found) -> Rule {
    Rule::repair("syntax", Sites::Source, find).when(is_refused)
}

/// Of the edits that `change` has for a line's tokens from each one on, those that help the parser.
/// The lines are the blamed one, the one above it, and that of the parser's own first error.
pub fn at_each_token(context: &Context, change: impl Fn(&[Node], usize) -> Vec<Edit>) -> Found {
    let (syntax, blamed) = (context.syntax, context.failure.complaint.line?);
    let above = (1..blamed)
        .rev()
        .filter_map(|it| syntax.line(it))
        .find(|it| !it.is_empty());
    let first_error = syntax.line(syntax.line_number(syntax.errors().next()?.start()));
    let (mut lines, mut edits) = (Vec::new(), Vec::new());
    for line in [syntax.line(blamed), above, first_error]
        .into_iter()
        .flatten()
    {
        if line.len() < MAX_LINE_BYTES && !lines.contains(&line) {
            let ends_its_text = |it: &Node| {
                it.enclosing(Kind::Text)
                    .is_none_or(|text| text.end() == it.end())
            };
            let leaves = syntax
                .nodes()
                .filter(|it| it.is_leaf() && line.contains(&it.start()) && !it.range().is_empty());
            let tokens = Vec::from_iter(leaves.filter(ends_its_text));
            edits.extend((0..tokens.len()).flat_map(|at| change(&tokens, at)));
            lines.push(line);
        }
    }
    edits.retain(|edit| helps_the_parser(context, edit));
    Some(edits)
}

/// Only such a change is worth a build. A rare one must leave no error at all.
pub fn helps_the_parser(context: &Context, edit: &Edit) -> bool {
    let damage = |syntax: &Syntax| {
        syntax
            .errors()
            .map(|it| 1 + it.range().len())
            .sum::<usize>()
    };
    let left = context
        .reparsed(&edit.patches)
        .map_or(usize::MAX, |it| damage(&it));
    left < damage(context.syntax) && (left == 0 || edit.rarity < 8)
}

/// What ends a statement, or the first line of a block.
pub fn ending(context: &Context) -> &'static str {
    if context.syntax.grammar.is_indented {
        ":"
    } else {
        ";"
    }
}
