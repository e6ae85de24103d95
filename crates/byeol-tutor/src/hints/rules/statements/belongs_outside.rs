//! A statement that is inside a loop or a branch, and belongs beside it.

use super::moving::{is_last_branch, moved, moving_rule};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = moving_rule("wrong-place", find);

fn find(_: &Context, control: Node) -> Found {
    let (statements, outer) = (control.body()?.statements(), control.whole_statement());
    require(statements.len() > 1 && layout::has_room(outer))?;
    let (first, is_a_loop) = (statements[0], control.kind().is_loop());
    let mut edits = Vec::new();
    for count in (1..statements.len().min(4)).filter(|&it| it == 1 || is_last_branch(control)) {
        let last = &statements[statements.len() - count..];
        let breaks_the_row =
            last[0].ends_a_row() && !last[0].kind().is_loop() && first.printed() == Printed::Stars;
        let message = match (is_a_loop, breaks_the_row) {
            (false, _) => words! {
                "this runs only in this branch, but it must run either way: it belongs outside the `if`",
                "이 코드는 이 조건일 때만 실행되는데, 조건과 상관없이 실행돼야 합니다. if 바깥에 두세요"
            },
            (_, true) => words! {
                "this ends the row after every star; it belongs outside the inner loop",
                "별을 하나 찍을 때마다 줄이 바뀝니다. 이 코드는 안쪽 반복문 바깥에 있어야 합니다"
            },
            _ => once_after(),
        };
        if last.iter().all(|&it| can_leave(it, control)) {
            let below = layout::after(outer, &layout::reindented(last, outer.indent()));
            edits.push(moved(last, message).with([below]));
        }
    }
    let steps_another = |it: &&Node| {
        let (step, name) = (
            it.first(),
            it.all_of(Kind::Name).next().map_or("", Node::text),
        );
        step.is_some_and(|it| it.steps(name)) && control.tested_counter() != Some(name)
    };
    let early = statements[..statements.len() - 1]
        .iter()
        .filter(steps_another);
    for &step in early.filter(|&&it| is_a_loop && can_leave(it, control)) {
        let below = layout::after(outer, step.text());
        // After the loop, its counter has only what was left in it.
        let uses_the_counter = control.counter().is_some_and(|it| step.mentions(it.text()));
        let rarity = if uses_the_counter { 24 } else { 15 };
        edits.push(moved(&[step], once_after()).with([below]).ranked(rarity));
    }
    let sets_a_number = |it: &&Node| {
        let store = it
            .first()
            .filter(|_| it.is(Kind::Statement))
            .and_then(|it| it.operation_of("="));
        store.is_some_and(|(.., value)| !value.has(Kind::Name))
    };
    let once_before = [&first]
        .into_iter()
        .chain(statements[1..].iter().filter(sets_a_number));
    for &first in once_before.filter(|&&it| is_a_loop && can_leave(it, control)) {
        let message = words! {
            "this runs in every round of the loop that it is in, but it must run once, before that loop",
            "이 코드는 반복문 안에 있어서 매번 실행되는데, 그 반복문을 시작하기 전에 한 번만 실행돼야 합니다"
        };
        let above = layout::before(outer, &layout::reindented(&[first], outer.indent()));
        // A loop that is run afresh for each row rather lacks a fresh start.
        let rarity = if first.kind().is_loop() { 19 } else { 15 };
        edits.push(moved(&[first], message).with([above]).ranked(rarity));
    }
    Some(edits)
}

fn once_after() -> Words {
    words! {
        "this runs in every round of the loop that it is in, but it must run once, after that loop",
        "이 코드는 반복문 안에 있어서 매번 실행되는데, 그 반복문이 끝난 뒤에 한 번만 실행돼야 합니다"
    }
}

/// Whether a statement means the same, and compiles, outside the block that it is in.
fn can_leave(statement: Node, control: Node) -> bool {
    let declarators = control.all_of(Kind::Declarator);
    let declared = declarators.filter_map(Node::declared_name);
    let (own, others): (Vec<_>, Vec<_>) = declared.partition(|&it| statement.holds(it));
    let is_in = |names: &[Node], name: Node| names.iter().any(|it| it.text() == name.text());
    let is_left_behind = |name: Node| is_in(&others, name) && !is_in(&own, name);
    let jumps_out = |jump: Node| jump.enclosing_loop().is_none_or(|it| !statement.holds(it));
    !statement.all_of(Kind::Jump).any(jumps_out)
        && !statement.all_of(Kind::Name).any(is_left_behind)
}

examples! {
    in_a_loop("c", "while (f()) { «n++;» g(); }") => "wrong-place": "while (f()) { g(); }\n  n++;";
    in_a_loop("py", "for j in range(i):\n        n += 1  # a\n        # b\n        «print()»")
        => "wrong-place": "for j in range(i):\n        n += 1  # a\n        # b\n    print()";
}
