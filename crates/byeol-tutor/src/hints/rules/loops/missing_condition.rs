//! A part that all rows or pictures have, except the first row or the smallest picture.

use crate::hints::rules::prelude::*;

/// Such a mistake always shows on the smallest input.
pub static RULE: Rule = Rule::guess("missing-condition", Sites::Source, find).when(|it| {
    let failed = it.failure.case.as_ref();
    failed.is_some_and(|case| case.name == it.problem.smallest().name)
});

/// Each is tried with several tests, and each such edit copies a whole statement.
const MAX_PARTS: usize = 12;
/// Without the star, the row must still end.
const LAST_STAR: &str = "*\\n";

fn find(context: &Context, source: Node) -> Found {
    let prints = |it: &Node| {
        (it.is(Kind::Statement) || it.kind().is_loop()) && layout::has_room(*it) && it.prints()
    };
    let is_a_star = |it: &Node| context.is_drawn(*it) && it.printed() == Printed::Stars;
    let texts = source
        .all()
        .filter(|it| it.is_literal() && it.is_compiled());
    let is_joined = |it: &Node| is_among(it.outer_operator(), "+ <<") && is_a_star(it);
    let stars = texts.filter(|it| is_joined(it) || it.content() == Some(LAST_STAR));
    let stars = stars.take(4 * MAX_PARTS);
    let mut edits = Vec::new();
    for part in source.all().filter(prints).take(MAX_PARTS).chain(stars) {
        for (name, bound) in tests(context, part) {
            let test = format!("{name} > {bound}");
            let edit = edit! { at part.first_line(), rarity rarity(part);
                "this must be skipped when `{name}` is {bound} or less: the picture has no such part then",
                "`{name}` 값이 {bound} 이하일 때는 이 코드를 건너뛰어야 합니다. 그때는 그림에 이 부분이 없습니다"
            };
            let form = (context.idioms.only_if)(&test);
            edits.push(match part.kind() {
                Kind::Text if part.content() == Some(LAST_STAR) => edit
                    .wrapping(part, &form.replace("\"\"", "\"\\n\""))
                    .in_expression(part),
                // Both sides of a choice must be texts.
                Kind::Character => edit
                    .becomes(form.replace("{}", "\"*\""))
                    .in_expression(part.parent()),
                Kind::Text => edit.wrapping(part, &form).in_expression(part),
                _ => edit.with([layout::under_a_test(&[part], &test)]),
            });
        }
    }
    Some(edits)
}

fn rarity(part: Node) -> u32 {
    match () {
        // A loop with a round that does nothing rather has the wrong start or bound.
        () if part.is(Kind::Statement) && part.is_all_that_its_loop_does() => 32,
        () if has_a_star_after(part) => 27,
        () => 24,
    }
}

/// Where two stars stand for what the picture has once, the later is the one too many.
fn has_a_star_after(part: Node) -> bool {
    let mut row = part.enclosing_loop().into_iter().flat_map(Node::all);
    row.any(|it| it.start() >= part.end() && it.is_literal() && it.text().contains('*'))
}

/// Each variable that may decide whether `part` belongs, with a value that it must exceed.
fn tests<'a>(context: &Context<'a>, part: Node<'a>) -> Vec<(&'a str, u8)> {
    let names = context.variables.numbers_at(part).into_iter();
    let Some(the_loop) = part.enclosing_loop() else {
        // Outside a loop it is N that decides, and N is declared before the others.
        return names.rev().take(2).map(|name| (name, 1)).collect();
    };
    let is_in_the_header = |it: &Node| the_loop.body().is_some_and(|body| !body.holds(*it));
    let counter = the_loop.all_of(Kind::Name).find(is_in_the_header);
    let is_stepped = |name: &str| {
        the_loop
            .body()
            .into_iter()
            .flat_map(Node::statements)
            .filter_map(Node::first)
            .any(|it| it.steps(name))
    };
    let counters = names.filter(|&it| Some(it) == counter.map(Node::text) || is_stepped(it));
    counters.flat_map(|it| [(it, 0), (it, 1)]).collect()
}

examples! {
    in_a_loop("c", "printf(«\"*\\n\"»);") => "missing-condition": "printf((i > 0 ? \"*\\n\" : \"\\n\"));";
    in_a_loop("py", "«print('*', end='')»") => "missing-condition": "if i > 0:\n        print('*', end='')";
    in_a_loop("py", "print(' ' * i + «'*'»)") => "missing-condition": "print(' ' * i + ('*' if i > 0 else \"\"))";
}
