//! `=` in a loop, where `+=` belongs.

use super::exchange::operator_rule;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = operator_rule(|context, node| {
    let (name, sign, value) = node.operation_of("=")?;
    require(name.is(Kind::Name) && node.is_in(Kind::Statement) && node.enclosing_loop().is_some())?;
    let edit = edit! { at sign, rarity 13;
        "`=` throws away what was there; this must add to it",
        "`=`는 지금까지의 값을 지워 버립니다. 여기서는 기존 값에 더해야 합니다"
    };
    // `=+` is `=` before a sign.
    let mut firsts = value
        .all_of(Kind::Unary)
        .filter(|it| it.start() == value.start());
    if let Some(first) = firsts.find(|it| is_among(it.operator(), "+ -")) {
        let swapped = format!("{}={}", first.operator(), context.space);
        let both_signs = sign.start()..first.first()?.start();
        let rarity = if node.has_its_signs_swapped() { 6 } else { 13 };
        return edit.replacing(both_signs, swapped).ranked(rarity).alone();
    }
    require(!value.mentions(name.text()))?;
    edit.becomes("+=").alone()
});

examples! {
    in_a_loop("py", "row «=» '*'") => "wrong-operator": "row += '*'";
    in_a_loop("c", "n «=»-i;") => "wrong-operator": "n -= i;";
    in_a_loop("c", "n «=»+ i - 1;") => "wrong-operator": "n += i - 1;";
}
