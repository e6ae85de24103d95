//! `i == 0 or n`, as in a sentence.

use super::exchange::operator_rule;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = operator_rule(|context, test| {
    let (left, _, right) = test.operation_of("|| or && and")?;
    let (first, sign, _) = left.operation()?;
    require(left.is_comparison() && context.is_number(right))?;
    let edit = edit! { at right, rarity 7;
        "this number is compared with nothing, and any number but 0 counts as true: each side needs a whole comparison",
        "이 값은 아무것과도 비교되지 않고, 0만 아니면 참이 됩니다. 양쪽 모두 비교식을 온전히 써야 합니다"
    };
    let comparison = format!("{} {} ", first.text(), sign.text());
    edit.surrounding(right, &comparison, "").alone()
}).naming_a_trap()
.twins(Twins::All);

examples! {
    in_a_loop("py", "if i == 0 or «n»: f()") => "wrong-operator": "if i == 0 or i == n: f()";
}
