//! A range with no start, which must not begin at 0.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", CALLS, find).naming_a_trap();

fn find(_: &Context, call: Node) -> Found {
    let [end] = call
        .called_as(call.vocabulary().range)
        .map(|_| call.arguments())?[..]
    else {
        return None;
    };
    let the_loop = call
        .enclosing(Kind::ForEach)
        .filter(|it| it.head().contains(&call.start()))?;
    // Where the loop only counts, its end says how often.
    require(the_loop.body()?.mentions(the_loop.counter()?.text()))?;
    let edit = edit! { at call, rarity 15;
        "with one argument `range` starts at 0, and the picture has no round for 0",
        "`range`에 값을 하나만 주면 0부터 시작하는데, 그림에는 0일 때에 해당하는 부분이 없습니다"
    };
    edit.wrapping(end, "1, {}").alone()
}

examples! {
    in_a_loop("py", "for j in «range(n + 1)»: f(j)") => "off-by-one": "for j in range(1, n + 1): f(j)";
}
