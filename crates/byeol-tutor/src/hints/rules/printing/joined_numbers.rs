//! `join` is given numbers.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-printing", CALLS, |context, call| {
    require(call.calls("join") && context.is_blamed(call))?;
    let items = call.first_argument().filter(|_| {
        call.field("arguments")
            .is_some_and(|it| it.is(Kind::Arguments))
    })?;
    let edit = edit! { at items, rarity 7;
        "`join` takes only texts, so each number must be turned into one first",
        "`join`은 문자열만 이을 수 있습니다. 수는 하나씩 문자열로 바꿔야 합니다"
    };
    edit.wrapping(items, "map(str, {})").alone()
})
.only_in(&[&PYTHON])
.when(|it| it.complains(Cause::TextWithNumber));

examples! {
    in_a_loop("py", "print(' '.join(«row»))")
        .crashing("  File \"Main.py\", line LINE\nTypeError: sequence item 0: expected str instance, int found")
        => "wrong-printing": "print(' '.join(map(str, row)))";
}
