//! A loop prints its rows in pairs, and the picture ends with the first of a pair.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find).that(Effect::Adds);

fn find(context: &Context, the_loop: Node) -> Found {
    let [first, .., last] = the_loop.body()?.statements()[..] else {
        return None;
    };
    let is_a_row = |it: Node| {
        let helper = it.first().and_then(Node::called_function);
        it.is(Kind::Statement) && helper.unwrap_or(it).ends_a_row()
    };
    require(
        is_a_row(first)
            && is_a_row(last)
            && !first
                .all_of(Kind::Name)
                .any(|it| the_loop.changes(it.text()))
            && layout::has_room(the_loop),
    )?;
    let always = edit! { at first.first_line(), rarity 16;
        "the picture ends with this row once more, and nothing prints it after the loop",
        "그림은 이 줄이 한 번 더 나오고 끝나는데, 반복문 뒤에서 그 줄을 출력하지 않습니다"
    };
    let is_in_the_head = |it: &Node| the_loop.head().contains(&it.start());
    let halves = the_loop
        .all()
        .filter(is_in_the_head)
        .filter_map(|it| it.operation_of("/ //"));
    let when_odd = halves.filter(|it| it.0.is(Kind::Name) && it.2.integer() == Some(2)).map(|(size, ..)| {
        let shown = size.shown();
        let edit = edit! { at the_loop.head(), rarity 16;
            "this loop prints its rows in pairs, so the last row is missing when {shown} is odd",
            "이 반복문은 줄을 두 개씩 찍어서, {shown} 값이 홀수이면 마지막 줄이 빠집니다"
        };
        let last_row = layout::tested(context.syntax, &format!("{} % 2 == 1", size.text()), first.text());
 edit.with([layout::after(the_loop, &last_row)])
    });
    several(
        [always.with([layout::after(the_loop, first.text())])]
            .into_iter()
            .chain(when_odd),
    )
}

examples! {
    in_a_loop("c", "«for (int j = 0; j < n / 2; j++)» { puts(a); puts(b); }")
        => "missing-statement": "for (int j = 0; j < n / 2; j++) { puts(a); puts(b); }\n  if (n % 2 == 1) puts(a);";
    whole("py", "for i in range(n):\n    «print(a)»\n    print(b)\n")
        => "missing-statement": "for i in range(n):\n    print(a)\n    print(b)\nprint(a)\n";
}
