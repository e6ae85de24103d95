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

/// The sum of two distances draws diamonds, and the larger of them squares.
pub static ADDED: Rule = Rule::calculation("wrong-operator", BINARIES, |context, sum| {
    let (left, sign, right) = sum.operation_of("+")?;
    let is_a_distance = |it: Node| it.is(Kind::Name) || it.calls("abs");
    require(context.is_number(sum) && is_a_distance(left) && is_a_distance(right))?;
    let (one, other, is_a_part) = (left.text(), right.text(), sum.is_in(Kind::Binary));
    let edit = edit! { at sign, rarity 21;
        "this adds the two numbers, and the picture needs the larger of them",
        "두 수를 더하고 있는데, 그림에는 둘 중 큰 값이 필요합니다"
    };
    let larger = match context.syntax.grammar.is_indented {
        true => format!("max({one}, {other})"),
        false => enclosed_if(is_a_part, &format!("{one} > {other} ? {one} : {other}")),
    };
    edit.replacing(sum, larger).in_expression(sum).alone()
})
.naming_a_trap();

examples! {
    in_a_loop("c", "f(i «+» n + 1);") => "wrong-operator": "f((i > n ? i : n) + 1);";
    in_a_loop("js", "f(Math.«min»(i, n));") => "wrong-name": "f(Math.max(i, n));";
}
