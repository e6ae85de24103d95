//! A running value that one branch must move on too.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Where(is_a_branch), find).that(Effect::Adds);

fn is_a_branch(code: Node) -> bool {
    code.is(Kind::Block)
        && code
            .parent()
            .is_some_and(|it| it.is(Kind::If) || it.field_name() == "alternative")
}

fn find(context: &Context, own: Node) -> Found {
    let (the_loop, end) = (
        own.enclosing_loop()?,
        context.syntax.grammar.statement_end(),
    );
    let rounds = the_loop.body()?;
    let is_running = |name: &&str| {
        let is_stepped = rounds
            .all()
            .any(|it| it.steps(name) && it.enclosing_loop() == Some(the_loop));
        is_stepped
            && !own.changes(name)
            && (the_loop.is(Kind::While) || the_loop.tested_counter() != Some(name))
    };
    let exit = own
        .statements()
        .pop()
        .filter(|it| it.text().starts_with("continue"));
    let stepped = |name: &str, sign: &str| {
        let step = format!("{name} {sign} 1{end}");
        let Some(exit) = exit else {
            // To take back the step of every round only says that it belongs in the other branch.
            let is_undone = |it: &Node| {
                it.first()
                    .is_some_and(|it| it.steps(name) && it.operator().get(..1) != sign.get(..1))
            };
            require(!rounds.statements().iter().any(is_undone))?;
            let edit = edit! { at layout::end_of(own), rarity 21;
                "the picture needs `{name}` to move on in this branch, and nothing here changes it",
                "그림대로라면 이 경우에 `{name}` 값이 달라져야 하는데, 여기에는 바꾸는 코드가 없습니다"
            };
            return Some(edit.with(layout::appended(own, &step)?));
        };
        let edit = edit! { at exit, rarity 13;
            "`continue` skips the rest of the round, and with it the step of `{name}`",
            "`continue`는 이번 반복의 나머지를 건너뛰므로 `{name}` 값을 바꾸는 코드도 실행되지 않습니다"
        };
        let is_skipped = rounds
            .all()
            .any(|it| it.steps(name) && it.start() > exit.end());
        (is_skipped && layout::has_room(exit)).then(|| edit.with([layout::before(exit, &step)]))
    };
    let names = context
        .variables
        .numbers_at(own)
        .into_iter()
        .filter(is_running);
    several(
        names
            .flat_map(|name| ["+=", "-="].map(|sign| stepped(name, sign)))
            .flatten(),
    )
}

examples! {
    in_a_loop("c", "int k = 0; if (i % n) k++; else { «f();» }") => "missing-statement": "int k = 0; if (i % n) k++; else { f(); k += 1; }";
    in_a_loop("c", "int k = 0; k++; if (i % n) { «f(k);» }") => "missing-statement": "int k = 0; k++; if (i % n) { f(k); k += 1; }";
    in_a_loop("c", "int k = 0; if (i % n) { f(); «continue;» } k++;")
        => "missing-statement": "int k = 0; if (i % n) { f(); k += 1; continue; } k++;";
}
