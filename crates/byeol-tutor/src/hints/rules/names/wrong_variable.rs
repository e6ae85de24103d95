//! One variable is read where another belongs.

use crate::hints::rules::prelude::*;

/// A compiler may refuse the wrong one, since it has no value there.
pub static RULE: Rule = Rule::calculation("wrong-name", Sites::Numbers, find).also(AsRepair {
    when: |it| it.failure.is_unbuilt() && it.complains(Cause::Unset),
    keep: |it, edit| {
        let is_unset = it
            .failure
            .complaint
            .is_about(&it.syntax.text[edit.mark.clone()]);
        (is_unset && it.is_blamed(edit.mark.clone())).then_some(edit)
    },
});

/// What a loop that is over has left in a variable is seldom meant.
const FOR_A_LEFTOVER: u32 = 8;
/// It may only make up for a function that uses the wrong one of its parameters.
const FOR_AN_ARGUMENT_TWICE: u32 = 4;

fn find(context: &Context, name: Node) -> Found {
    require(name.is(Kind::Name))?;
    let (role, wrong) = (name.role(), name.shown());
    let (own_counter, for_a_running_value) = (counter_beside(name), for_making_up(name, false));
    let replaced = |(rank, other): (u32, &str)| {
        let for_the_place = if own_counter == Some(other) {
            0
        } else {
            for_a_running_value
        };
        let for_the_other = for_a_leftover(name, other) + for_an_argument_twice(name, other);
        let edit = edit! { at name, rarity 12 + rank / 3 + for_the_place + for_the_other;
            "{subject} uses {wrong}, and that is the wrong variable: ask yourself what this value must change with",
            "{subject}에 {wrong} 변수를 썼는데, 다른 변수여야 합니다. 이 값이 무엇에 따라 달라져야 하는지 생각해 보세요"; subject = subject(role)
        };
        edit.becomes(other).in_expression(name).about(role)
    };
    let ranked = (0..).zip(context.variables.numbers_at(name));
    let edits = Vec::from_iter(ranked.filter(|it| may_stand_for(name, it.1)).map(replaced));
    let strict = Vec::from_iter(edits.iter().filter_map(|it| with_a_strict_sign(name, it)));
    several(edits.into_iter().chain(strict))
}

fn may_stand_for(name: Node, other: &str) -> bool {
    // A loop rightly tests its own counter, unless that numbers the cells and another variable the rows.
    let tester = name.loop_counted_with().and_then(Node::body);
    let counts_rows = |it: Node| it.steps(other) && it.enclosing(Kind::If).is_some();
    // `n - n` and `i < i` only hide a constant, and `i + i` a factor.
    let pair = name
        .within(Kind::Binary)
        .filter(|it| it.is_sum() || it.is_comparison());
    let start = name.enclosing(Kind::For).and_then(Node::loop_start);
    other != name.text()
        && tester.is_none_or(|body| body.all().any(counts_rows))
        && !pair.is_some_and(|it| it.parts().any(|it| it.text() == other))
        && !name.has_as_a_leftover(other)
        && !start.is_some_and(|it| it.holds(name) && it.changes(other))
}

/// Where a loop prints a variable that it does not keep up, its own counter is the likelier.
fn counter_beside(name: Node<'_>) -> Option<&str> {
    let the_loop = name.enclosing_loop()?;
    require(name.argument_of()?.is_a_print())?;
    require(!the_loop.changes(name.text()) && !the_loop.head().contains(&name.start()))?;
    the_loop.tested_counter()
}

fn for_a_leftover(name: Node, other: &str) -> u32 {
    let steps = name.function_or_source().all().filter(|it| it.steps(other));
    let loops = Vec::from_iter(steps.filter_map(Node::enclosing_loop));
    let is_over = !loops.is_empty() && !loops.iter().any(|it| it.holds(name));
    if is_over { FOR_A_LEFTOVER } else { 0 }
}

fn for_an_argument_twice(name: Node, other: &str) -> u32 {
    let call = name
        .argument_of()
        .filter(|it| it.called_function().is_some());
    let is_given = call.is_some_and(|it| it.arguments().iter().any(|it| it.text() == other));
    if is_given { FOR_AN_ARGUMENT_TWICE } else { 0 }
}

/// `j <= i` for `j < n` is one mistake: the bound of a triangle, where the picture is square.
fn with_a_strict_sign(bound: Node, edit: &Edit) -> Option<Edit> {
    let test = bound.enclosing_loop()?.condition()?;
    let (_, sign, _) = test.operation_of("<=").filter(|it| it.2 == bound)?;
    Some(
        edit.clone()
            .replacing(sign, "<")
            .in_expression(test)
            .rarer_by(2),
    )
}

examples! {
    in_a_loop("c", "for (int j = 0; j <= «i»; j++) f();") => "wrong-name": "for (int j = 0; j < n; j++) f();";
    in_a_loop("c", "for (int j = 0; j < «n»; j++) putchar('*');")
        => "wrong-name": "for (int j = 0; j < i; j++) putchar('*');";
}
