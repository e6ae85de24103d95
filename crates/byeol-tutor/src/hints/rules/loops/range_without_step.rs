//! A range that must count down.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", CALLS, |_, call| {
    require(call.calls(call.vocabulary().range) && call.arguments().len() == 2)?;
    let edit = edit! { at call, rarity 12;
        "`range` counts up unless it is given a step, so it never gets from a larger number to a smaller",
        "`range`는 간격을 적지 않으면 1씩 커집니다. 큰 수에서 작은 수로 가야 하는데 한 번도 돌지 않습니다"
    };
    edit.wrapping(call.arguments()[1], "{}, -1").alone()
});

examples! {
    in_a_loop("py", "rows = «range(n, 0)»") => "wrong-formula": "rows = range(n, 0, -1)";
}
