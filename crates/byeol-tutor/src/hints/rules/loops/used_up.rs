//! A loop that counts a variable down to nothing, when its value is still needed.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("shared-variable", LOOPS, find)
    .that(Effect::Adds)
    .twins(Twins::All);

fn find(context: &Context, the_loop: Node) -> Found {
    let name = the_loop.tested_counter()?;
    require(
        layout::has_room(the_loop) && the_loop.loop_start().is_none_or(|it| !it.changes(name)),
    )?;
    let copy = context.free_name("left rest count")?;
    let declaration = context.declaring(copy, name);
    let with_a_copy = |edit: Edit, uses: Vec<Node>| {
        let renamed = uses.into_iter().map(|it| Patch::new(it, copy));
        edit.with([layout::before(the_loop, &declaration)])
            .with(renamed)
    };
    let uses = Vec::from_iter(the_loop.all_of(Kind::Name).filter(|it| it.text() == name));
    let counts = |it: &Node| {
        the_loop.head().contains(&it.start()) || it.ancestors().any(|it| it.steps(name))
    };
    let counting = Vec::from_iter(uses.iter().copied().filter(counts));
    let for_its_cells = (counting.len() < uses.len()).then(|| {
        let edit = edit! { at the_loop.head(), rarity 18;
            "this loop uses `{name}` up as it counts, and each round still needs its first value; it must count with a variable of its own",
            "이 반복문이 `{name}` 값을 바꿔 가며 세는데, 반복할 때마다 처음 값이 필요합니다. 세는 변수가 따로 있어야 합니다"
        };
        with_a_copy(edit, counting)
    });
    let for_the_next_row = is_needed_again(the_loop, name).map(|()| {
        let edit = edit! { at the_loop.head(), rarity 14;
            "this loop uses `{name}` up as it counts, and the next row still needs its value; it must count with a variable of its own",
            "이 반복문이 `{name}` 값을 바꿔 가며 세는데, 다음 줄에서도 그 값이 필요합니다. 세는 변수가 따로 있어야 합니다"
        };
        with_a_copy(edit, uses)
    });
    several(for_the_next_row.into_iter().chain(for_its_cells))
}

fn is_needed_again(the_loop: Node, name: &str) -> Option<()> {
    let rows = the_loop.enclosing_loop()?;
    let elsewhere = Vec::from_iter(
        rows.all()
            .filter(|&it| it.is_a_change() && it.is_named(name) && !the_loop.holds(it)),
    );
    let is_kept = elsewhere.iter().all(|it| it.steps(name)) && !elsewhere.is_empty();
    require(is_kept || rows.condition()?.mentions(name))
}

examples! {
    in_a_loop("c", "«while (n > 0)» { f(n); n--; }")
        => "shared-variable": "int left = n;\n  while (left > 0) { f(n); left--; }";
    in_a_loop("c", "«while (n > 0)» { f(); n--; }\n  n -= 2;")
        => "shared-variable": "int left = n;\n  while (left > 0) { f(); left--; }\n  n -= 2;";
}
