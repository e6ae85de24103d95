//! JavaScript's `reverse`, which turns the array itself round.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-operator", CALLS, |_, call| {
    let array = call.receiver()?;
    require(call.calls("reverse") && array.is(Kind::Name))?;
    let shown = array.shown();
    let edit = edit! { at call, rarity 11;
        "`reverse` turns {shown} itself round; it must work on a copy",
        "`reverse`는 {shown} 배열 자체를 뒤집습니다. 복사본을 만들어 뒤집어야 합니다"
    };
    let edit = edit.in_expression(call);
    edit.wrapping(array, "{}.slice()").alone()
})
.only_in(&[&JAVASCRIPT]);

examples! {
    in_a_loop("js", "«rows.reverse()»;") => "wrong-operator": "rows.slice().reverse();";
}
