//! `==` as a whole statement.

use super::exchange::operator_rule;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = operator_rule(|_, node| {
    let (_, sign, _) = node.operation_of("==")?;
    require(node.within(Kind::Statement)?.is_statement())?;
    let edit = edit! { at sign, rarity 6, certain;
        "`==` only compares, so nothing is stored here",
        "`==`는 비교만 할 뿐이어서 여기서는 아무것도 저장되지 않습니다"
    };
    edit.becomes("=").alone()
})
.twins(Twins::All);

examples! {
    in_a_loop("py", "row[i] «==» '*'") => "wrong-operator": "row[i] = '*'";
}
