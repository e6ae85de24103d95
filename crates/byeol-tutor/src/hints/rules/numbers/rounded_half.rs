//! Python's `round`, which takes a half to the even side.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", CALLS, find)
    .only_in(&[&PYTHON])
    .twins(Twins::All);

fn find(_: &Context, call: Node) -> Found {
    let (whole, _, by) = call.first_argument()?.operation_of("/")?;
    require(call.calls("round") && by.text() == "2")?;
    let edit = edit! { at call, rarity 7;
        "Python's `round` takes a half to the nearest even number, so 0.5 gives 0 and 2.5 gives 2; here it must always go up",
        "Python의 `round`는 .5를 가까운 짝수로 보냅니다. 0.5는 0, 2.5는 2가 되는데, 여기서는 언제나 올려야 합니다"
    };
    let upwards = format!("(({} + 1) // 2)", whole.text());
    edit.becomes(upwards).alone()
}

examples! {
    in_a_loop("py", "half = «round(n / 2)»") => "wrong-formula": "half = ((n + 1) // 2)";
}
