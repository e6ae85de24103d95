//! A count whose end a branch notices, and that the branch does not start again.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Of(Kind::If), find).that(Effect::Adds);

fn find(context: &Context, branch: Node) -> Found {
    let (count, ..) = branch.condition()?.operation_of("== === > >=")?;
    let (the_loop, body, name) = (branch.enclosing_loop()?, branch.body()?, count.text());
    let is_counted = the_loop.body()?.all().any(|it| it.steps(name));
    require(is_counted && the_loop.tested_counter() != Some(name) && !body.changes(name))?;
    let (shown, end) = (count.shown(), context.syntax.grammar.statement_end());
    let edit = edit! { at layout::end_of(body), rarity 14;
        "{shown} has reached its end in this branch, and nothing starts it again",
        "이 경우에 {shown} 값이 끝까지 갔는데, 처음으로 되돌리는 코드가 없습니다"
    };
    let restarted = |first| {
        Some(
            edit.clone()
                .with(layout::appended(body, &format!("{name} = {first}{end}"))?),
        )
    };
    several([0, 1].into_iter().filter_map(restarted))
}

examples! {
    in_a_loop("py", "k += 1\n    if k == n:\n        «print()»") => "missing-statement": "k += 1\n    if k == n:\n        print()\n        k = 0";
}
