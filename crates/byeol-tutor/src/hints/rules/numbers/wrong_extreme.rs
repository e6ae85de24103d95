//! The smaller of some numbers where the larger is needed, or the reverse.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-name", CALLS, |_, call| {
    let name = call.callee()?;
    let (edit, other) = match name.text() {
        "min" => (
            edit! { at name, rarity 12;
                "this takes the smaller number, and the picture needs the larger",
                "작은 쪽 값을 고르고 있는데, 그림에는 큰 쪽 값이 필요합니다"
            },
            "max",
        ),
        "max" => (
            edit! { at name, rarity 12;
                "this takes the larger number, and the picture needs the smaller",
                "큰 쪽 값을 고르고 있는데, 그림에는 작은 쪽 값이 필요합니다"
            },
            "min",
        ),
        _ => return None,
    };
    edit.becomes(other).in_expression(call).alone()
})
.naming_a_trap();

examples! {
    in_a_loop("js", "f(Math.«min»(i, n));") => "wrong-name": "f(Math.max(i, n));";
}
