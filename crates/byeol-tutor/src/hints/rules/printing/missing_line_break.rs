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

pub static SKIPPED: Rule = Rule::guess("line-break", Sites::Of(Kind::Jump), |context, jump| {
    let (branch, body) = (jump.enclosing(Kind::If)?, jump.enclosing_loop()?.body()?);
    let mut skipped = std::iter::successors(branch.next_part(), |it| it.next_part());
    require(
        branch.parent() == Some(body) && !branch.ends_a_row() && skipped.any(Node::ends_a_row),
    )?;
    let shown = jump.children().next()?.shown();
    let edit = edit! { at jump, rarity 11;
        "this {shown} also skips the line break below it, so the row is never ended",
        "이 {shown} 때문에 아래의 줄 바꿈까지 건너뛰어서 줄이 끝나지 않습니다"
    };
    let added = printing(context, body, "\\n")?;
    let patch = match layout::has_room(jump) {
        true => layout::before(jump, &added),
        false => Patch::new(jump, format!("{{ {added} {} }}", jump.text())),
    };
    edit.with([patch]).alone()
});

examples! {
    in_a_loop("c", "if (i) «continue;» puts(\"*\");") => "line-break": "if (i) { printf(\"\\n\"); continue; } puts(\"*\");";
    in_a_loop("c", "«f(n);»\n  n--;") => "line-break": "f(n);\n  printf(\"\\n\");\n  n--;";
    in_a_loop("c", "«printf(\"*\");»") => "line-break": "printf(\"*\");\n  printf(\"\\n\");";
}
