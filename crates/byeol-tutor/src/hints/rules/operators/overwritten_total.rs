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
    require(!value.mentions(name.text()) && value.integer().is_none_or(|it| it > 0))?;
    edit.becomes("+=").alone()
});

pub static BY_STRCPY: Rule = Rule::guess("wrong-operator", CALLS, |_, call| {
    let name = call.called_as("strcpy").filter(|_| call.is_in_a_loop())?;
    let edit = edit! { at name, rarity 11;
        "`strcpy` throws away what the text held; this must add to it",
        "`strcpy`는 들어 있던 문자열을 지워 버립니다. 여기서는 뒤에 이어 붙여야 합니다"
    };
    edit.becomes("strcat").in_expression(call).alone()
})
.twins(Twins::All);

examples! {
    in_a_loop("c", "«strcpy»(s, t);") => "wrong-operator": "strcat(s, t);";
    in_a_loop("py", "row «=» '*'") => "wrong-operator": "row += '*'";
    in_a_loop("c", "n «=»-i;") => "wrong-operator": "n -= i;";
    in_a_loop("c", "n «=»+ i - 1;") => "wrong-operator": "n += i - 1;";
}
