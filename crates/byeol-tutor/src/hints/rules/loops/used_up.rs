//! A loop that counts a variable down to nothing, when the next row still needs its value.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("shared-variable", LOOPS, find)
    .that(Effect::Adds)
    .twins(Twins::All);

fn find(context: &Context, the_loop: Node) -> Found {
    let (name, rows) = (the_loop.tested_counter()?, the_loop.enclosing_loop()?);
    require(
        layout::has_room(the_loop) && the_loop.loop_start().is_none_or(|it| !it.changes(name)),
    )?;
    let elsewhere = Vec::from_iter(
        rows.all()
            .filter(|&it| it.is_a_change() && it.is_named(name) && !the_loop.holds(it)),
    );
    let is_kept = elsewhere.iter().all(|it| it.steps(name)) && !elsewhere.is_empty();
    require(is_kept || rows.condition()?.mentions(name))?;
    let copy = ["left", "rest", "count"]
        .into_iter()
        .find(|it| !context.syntax.root().mentions(it))?;
    let word = context.idioms.declares_a_number.map(|it| format!("{it} "));
    let end = context.syntax.grammar.statement_end();
    let declaration = format!("{}{copy} = {name}{end}", word.unwrap_or_default());
    let edit = edit! { at the_loop.head(), rarity 14;
        "this loop uses `{name}` up as it counts, and the next row still needs its value; it must count with a variable of its own",
        "이 반복문이 `{name}` 값을 바꿔 가며 세는데, 다음 줄에서도 그 값이 필요합니다. 세는 변수가 따로 있어야 합니다"
    };
    let renamed = the_loop.tokens_spelt(name).map(|it| Patch::new(it, copy));
    edit.with([layout::before(the_loop, &declaration)])
        .with(renamed)
        .alone()
}

examples! {
    in_a_loop("c", "«while (n > 0)» { f(); n--; }\n  n -= 2;")
        => "shared-variable": "int left = n;\n  while (left > 0) { f(); left--; }\n  n -= 2;";
}
