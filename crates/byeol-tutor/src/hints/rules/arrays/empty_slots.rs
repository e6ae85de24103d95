//! JavaScript's `map` and `forEach` skip the slots of an array that was never filled.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("array-not-filled", CALLS, |_, call| {
    let array = call
        .receiver()
        .filter(|it| call.calls("map forEach") && it.calls("Array"))?;
    // `Array(a, b)` and `Array(...items)` have items, and no empty slots.
let [length] = array.arguments()[..] else { return None; };
require(!length.text().starts_with("..."))?;
let method = call.callee()?.text();
    let edit = edit! { at array, rarity 6, certain;
        "a new array has only empty slots, and `{method}` skips those; it must be filled first",
        "새로 만든 배열에는 아직 값이 없고, `{method}`는 값이 없는 칸을 건너뜁니다. 먼저 값을 채워야 합니다"
    };
    edit.wrapping(array, "{}.fill()").alone()
})
.only_in(&[&JAVASCRIPT]);

examples! {
    in_a_loop("js", "f(«new Array(n)».map(g));") => "array-not-filled": "f(new Array(n).fill().map(g));";
}

#[test]
fn an_array_of_items_is_left_alone() {
    let proposed = in_a_loop("js", "Array(i, n).map(f); Array(...rows).map(f);").proposed();
    assert!(proposed.iter().all(|(_, it)| !it.text.contains(".fill()")));
}
