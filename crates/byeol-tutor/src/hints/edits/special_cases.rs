//! A part that all rows or pictures have, except the first row or the smallest picture.

use super::context::Context;
use super::layout;
use crate::hints::edit::Edit;
use crate::hints::syntax::{Kind, Node, Printed};
use crate::languages::Dialect;
use crate::words::tr;

/// Each is tried with several tests, and each such edit copies a whole statement.
const MAX_STATEMENTS: usize = 12;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    // Such a mistake always shows on the smallest input.
    let smallest = &context.problem.smallest().name;
    if context
        .failure
        .case
        .as_ref()
        .is_none_or(|case| case.name != *smallest)
    {
        return;
    }
    let prints = |node: &Node| {
        (node.is(Kind::Statement) || node.kind().is_loop())
            && layout::has_room(*node)
            && node.all().any(Node::prints)
    };
    for statement in context.syntax.nodes().filter(prints).take(MAX_STATEMENTS) {
        for (edit, test) in tests(context, statement) {
            edits.push(edit.with([layout::under_a_test(statement, &test)]));
        }
    }
    let is_a_joined_star = |text: &Node| {
        text.is(Kind::Text)
            && text.printed() == Printed::Stars
            && text
                .parent()
                .is_some_and(|join| matches!(join.operator(), "+" | "<<"))
    };
    for star in context.literals().filter(is_a_joined_star) {
        for (edit, test) in tests(context, star) {
            let edit = match context.dialect() {
                Dialect::Python => edit.wrapping(star, "(", &format!(" if {test} else \"\")")),
                _ => edit.wrapping(star, &format!("({test} ? "), " : \"\")"),
            };
            edits.push(edit.in_expression(star));
        }
    }
}

/// Each test under which `part` may belong, with its hint.
fn tests(context: &Context, part: Node) -> Vec<(Edit, String)> {
    let mut names = context.variables.numbers_at(part);
    let bounds: &[u8] = match part.ancestors().find(|outer| outer.kind().is_loop()) {
        Some(the_loop) => {
            let is_in_header = |node: &Node| the_loop.body().is_some_and(|body| !body.holds(*node));
            let counter = the_loop
                .all()
                .filter(is_in_header)
                .find(|node| node.is(Kind::Name));
            names.retain(|&name| counter.map(Node::text) == Some(name));
            &[0, 1]
        }
        None => &[1],
    };
    let test = |name: &str, bound: &u8| {
        let edit = Edit::new("missing-condition", 24, part.first_line(), |language| {
            tr!(
                language,
                "this must be skipped when `{name}` is {bound} or less: the picture has no such part then",
                "`{name}` 값이 {bound} 이하일 때는 이 코드를 건너뛰어야 합니다. 그때는 그림에 이 부분이 없습니다"
            )
        });
        (edit, format!("{name} > {bound}"))
    };
    // Outside a loop it is N that decides, and N is declared before the others.
    let oldest = names.iter().rev().take(2);
    oldest
        .flat_map(|name| bounds.iter().map(|bound| test(name, bound)))
        .collect()
}
