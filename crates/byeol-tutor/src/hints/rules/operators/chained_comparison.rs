//! `1 < i < n`, as in mathematics.

use super::exchange::operator_rule;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = operator_rule(|_, test| {
    let (left, ..) = test.operation()?;
    require(test.is_comparison() && left.is_comparison())?;
    let second = Patch::insert(left.end(), format!(" && {}", left.last()?.text()));
    let edit = edit! { at test, rarity 6, certain;
        "comparisons cannot be chained as in mathematics: the second compares the first one's true or false",
        "비교는 수학에서처럼 이어 쓸 수 없습니다. 앞 비교의 결과인 참, 거짓이 뒤의 값과 비교됩니다"
    };
    edit.with([second]).in_expression(test).alone()
}).naming_a_trap()
.twins(Twins::All);

examples! {
    in_a_loop("c", "if («1 < i < n») f();") => "wrong-operator": "if (1 < i && i < n) f();";
}
