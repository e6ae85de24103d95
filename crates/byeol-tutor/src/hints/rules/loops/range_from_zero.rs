//! A range with no start, which must not begin at 0.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", CALLS, find).naming_a_trap();

fn find(context: &Context, call: Node) -> Found {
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
    let without_zero = edit! { at call, rarity 15;
        "with one argument `range` starts at 0, and the picture has no round for 0",
        "`range`에 값을 하나만 주면 0부터 시작하는데, 그림에는 0일 때에 해당하는 부분이 없습니다"
    };
    let from_one = edit! { at call, rarity 16;
        "with one argument `range` counts from 0 and stops before that number, and this loop must count from 1 up to it",
        "`range`에 값을 하나만 주면 0부터 그 수 앞까지 세는데, 이 반복문은 1부터 그 수까지 세어야 합니다"
    };
    let space = context.space;
    let from_one = (!end.is(Kind::Binary))
        .then(|| from_one.surrounding(end, "1, ", &format!("{space}+{space}1")));
    several(
        [without_zero.wrapping(end, "1, {}")]
            .into_iter()
            .chain(from_one),
    )
}

examples! {
    in_a_loop("py", "for j in reversed(«range(n)»): f(j)") => "off-by-one": "for j in reversed(range(1, n + 1)): f(j)";
    in_a_loop("py", "for j in «range(n + 1)»: f(j)") => "off-by-one": "for j in range(1, n + 1): f(j)";
}
