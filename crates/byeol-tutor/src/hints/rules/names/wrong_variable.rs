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
    // A loop rightly tests its own counter, unless that numbers the cells and another variable the rows.
    let tester = loop_that_counts_with(name);
    let may_stand = |other: &str| {
        let body = tester.and_then(Node::body);
        body.is_none_or(|it| {
            it.all()
                .any(|it| it.steps(other) && it.enclosing(Kind::If).is_some())
        })
    };
    let for_a_double = |other: &str| {
        let call = name
            .argument_of()
            .filter(|it| it.called_function().is_some());
        let is_given = call.is_some_and(|it| it.arguments().iter().any(|it| it.text() == other));
        if is_given { FOR_AN_ARGUMENT_TWICE } else { 0 }
    };
    // `n - n` and `i < i` only hide a constant, and `i + i` a factor.
    let is_a_pair = |it: &Node| it.is_sum() || it.is_comparison();
    let pair = name.within(Kind::Binary).filter(is_a_pair);
    let is_beside =
        |other: &str| pair.is_some_and(|pair| pair.parts().any(|it| it.text() == other));
    let (role, wrong) = (name.role(), name.shown());
    // Within a loop that does not keep this variable up, the loop's own is the likelier.
    let inner = name
        .enclosing_loop()
        .filter(|it| !it.changes(name.text()) && !it.head().contains(&name.start()));
    let is_printed = name.argument_of().is_some_and(Node::is_a_print);
    let own_counter = inner.filter(|_| is_printed).and_then(Node::tested_counter);
    let for_a_running_value = for_making_up(name, false);
    let for_the_place = |other: &str| {
        if own_counter == Some(other) {
            0
        } else {
            for_a_running_value
        }
    };
    let for_a_leftover = |other: &str| {
        let steps = name.function_or_source().all().filter(|it| it.steps(other));
        let loops = Vec::from_iter(steps.filter_map(Node::enclosing_loop));
        let is_over = !loops.is_empty() && !loops.iter().any(|it| it.holds(name));
        if is_over { FOR_A_LEFTOVER } else { 0 }
    };
    let replaced = |(rank, other): (u32, &str)| {
        let edit = edit! { at name, rarity 12 + rank / 3 + for_the_place(other) + for_a_leftover(other) + for_a_double(other);
            "{subject} uses {wrong}, and that is the wrong variable: ask yourself what this value must change with",
            "{subject}에 {wrong} 변수를 썼는데, 다른 변수여야 합니다. 이 값이 무엇에 따라 달라져야 하는지 생각해 보세요"; subject = subject(role)
        };
        edit.becomes(other).in_expression(name).about(role)
    };
    let ranked = (0..).zip(context.variables.numbers_at(name));
    let started = name
        .enclosing(Kind::For)
        .and_then(Node::loop_start)
        .filter(|it| it.holds(name));
    let is_stale =
        |it: &str| name.has_as_a_leftover(it) || started.is_some_and(|start| start.changes(it));
    let others = ranked
        .filter(|&(_, it)| it != name.text() && may_stand(it) && !is_beside(it) && !is_stale(it));
    let edits = Vec::from_iter(others.map(replaced));
    // `j <= i` for `j < n` is one mistake: the bound of a triangle, where the picture is square.
    let test = name
        .parent()
        .filter(|it| name.enclosing_loop().and_then(Node::condition) == Some(*it));
    let sign = test
        .and_then(|it| it.operation_of("<="))
        .filter(|it| it.2 == name);
    let strict = |edit: &Edit| {
        Some(
            edit.clone()
                .replacing(sign?.1, "<")
                .in_expression(test)
                .rarer_by(2),
        )
    };
    let with_the_sign = Vec::from_iter(edits.iter().filter_map(strict));
    several(edits.into_iter().chain(with_the_sign))
}

/// The loop that tests this name, if it also starts and moves it.
fn loop_that_counts_with(name: Node) -> Option<Node> {
    let the_loop = name.enclosing(Kind::For)?;
    require(the_loop.condition() == name.parent())?;
    let clauses = [the_loop.loop_start()?, the_loop.loop_step()?];
    require(name.next_part().is_some() && clauses.iter().all(|it| it.mentions(name.text())))?;
    Some(the_loop)
}

examples! {
    in_a_loop("c", "for (int j = 0; j <= «i»; j++) f();") => "wrong-name": "for (int j = 0; j < n; j++) f();";
    in_a_loop("c", "for (int j = 0; j < «n»; j++) putchar('*');")
        => "wrong-name": "for (int j = 0; j < i; j++) putchar('*');";
}
