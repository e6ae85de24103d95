//! JavaScript's `map` and `forEach` skip the slots of an array that was never filled.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("array-not-filled", CALLS, |_, call| {
    let array = call
        .receiver()
        .filter(|it| call.calls("map forEach") && it.calls("Array"))?;
    let method = call.callee()?.text();
    let edit = edit! { at array, rarity 6, certain;
        "a new array has only empty slots, and `{method}` skips those; it must be filled first",
        "새 배열은 빈 칸뿐이고, `{method}`는 빈 칸을 건너뜁니다. 먼저 값을 채워야 합니다"
    };
    edit.wrapping(array, "{}.fill()").alone()
})
.only_in(&[&JAVASCRIPT]);

examples! {
    in_a_loop("js", "f(«new Array(n)».map(g));") => "array-not-filled": "f(new Array(n).fill().map(g));";
}
