//! `reverse`, which turns the list itself round, where a reversed copy is meant.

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

pub static GIVES_NOTHING: Rule = Rule::guess("wrong-operator", CALLS, |_, call| {
    let list = call.receiver()?;
    require(call.calls("reverse") && !call.is_in(Kind::Statement))?;
    let shown = list.shown();
    let edit = edit! { at call, rarity 6, certain;
        "`reverse` turns {shown} itself round and gives `None`, not the reversed list",
        "`reverse`는 {shown} 자체를 뒤집을 뿐, 뒤집은 리스트가 아니라 `None`을 돌려줍니다"
    };
    edit.replacing(list.end()..call.end(), "[::-1]").alone()
})
.only_in(&[&PYTHON]);

examples! {
    in_a_loop("py", "low = «rows.reverse()»") => "wrong-operator": "low = rows[::-1]";
    in_a_loop("js", "«rows.reverse()»;") => "wrong-operator": "rows.slice().reverse();";
}
