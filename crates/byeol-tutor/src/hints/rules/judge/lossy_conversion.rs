//! A `double` from the library, stored in an `int`.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-type", CALLS, |context, call| {
    require(call.calls("pow log sqrt floor ceil") && context.is_blamed(call))?;
    let edit = edit! { at call, rarity 6, certain;
        "this gives a `double`, and Java does not turn that into an `int` by itself",
        "이 함수는 `double`을 돌려줍니다. Java는 그것을 저절로 `int`로 바꿔 주지 않습니다"
    };
    edit.wrapping(call, "(int) {}").alone()
})
.when(|it| it.complains(Cause::LossyConversion));

examples! {
    in_a_loop("java", "n = «Math.pow(2, i)»;").refused("possible lossy conversion from double to int")
        => "wrong-type": "n = (int) Math.pow(2, i);";
}
