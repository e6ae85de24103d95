//! Nothing ends the row.

use super::statement::{gatherer, printing};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("line-break", LOOPS, |context, the_loop| {
    let body = the_loop.body().filter(|it| !it.ends_a_row())?;
    let added = printing(context, the_loop, "\\n")?;
    let edit = |rarity, after: Node| match after.kind().is_loop() {
        true => edit! { at after.last_line(), rarity rarity;
            "nothing ends the row after the loop that ends here, so the next row goes on in the same line",
            "여기서 끝나는 반복문 뒤에서 줄을 바꾸지 않아 다음 줄이 같은 줄에 이어서 찍힙니다"
        },
        false => edit! { at after.first_line(), rarity rarity;
            "nothing ends the row after this, so the next row goes on in the same line",
            "이 뒤에서 줄을 바꾸지 않아 다음 줄이 같은 줄에 이어서 찍힙니다"
        },
    };
    let draws = |it: &Node| it.prints() || it.has(Kind::Call) || gatherer(context, *it).is_some();
    let inside = body.statements().into_iter().rfind(draws).and_then(|last| {
        let beside = layout::has_room(last).then(|| vec![layout::after(last, &added)]);
        Some(edit(13, last).with(beside.or_else(|| layout::appended(body, &added))?))
    });
    let fits_below =
        layout::has_room(the_loop) && the_loop.next_part().is_some() && !the_loop.ends_a_row();
    let below = fits_below.then(|| edit(15, the_loop).with([layout::after(the_loop, &added)]));
    several(inside.into_iter().chain(below))
});

examples! {
    in_a_loop("c", "«f(n);»\n  n--;") => "line-break": "f(n);\n  printf(\"\\n\");\n  n--;";
    in_a_loop("c", "«printf(\"*\");»") => "line-break": "printf(\"*\");\n  printf(\"\\n\");";
}
