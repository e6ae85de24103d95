//! `continue` skips the step of a running value.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Of(Kind::Jump), find).that(Effect::Adds);

fn find(context: &Context, exit: Node) -> Found {
    require(exit.text().starts_with("continue") && layout::has_room(exit))?;
    let (the_loop, branch) = (exit.enclosing_loop()?, exit.parent()?);
    let (rounds, end) = (the_loop.body()?, context.syntax.grammar.statement_end());
    let is_skipped = |name: &&str| {
        let is_its_step = |it: Node| {
            it.steps(name) && it.start() > exit.end() && it.enclosing_loop() == Some(the_loop)
        };
        rounds.all().any(is_its_step) && !branch.changes(name)
    };
    let stepped = |name: &str, sign: &str| {
        let edit = edit! { at exit, rarity 13;
            "`continue` skips the rest of the round, and with it the step of `{name}`",
            "`continue`는 이번 반복의 나머지를 건너뛰므로 `{name}` 값을 바꾸는 코드도 실행되지 않습니다"
        };
        edit.with([layout::before(exit, &format!("{name} {sign} 1{end}"))])
    };
    let names = context
        .variables
        .numbers_at(exit)
        .into_iter()
        .filter(is_skipped);
    several(names.flat_map(|name| ["+=", "-="].map(|sign| stepped(name, sign))))
}

examples! {
    in_a_loop("c", "int k = 0; if (i % n) { f(); «continue;» } k++;")
        => "missing-statement": "int k = 0; if (i % n) { f(); k += 1; continue; } k++;";
}
