//! A second name for a list, where a copy is needed.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("shared-rows", Sites::Of(Kind::Assignment), |context, store| {
    let (name, list) = store.store().filter(|_| store.operator() == "=")?;
    require(list.is(Kind::Name) && !context.is_number(list))?;
    let (name, shown) = (name.shown(), list.shown());
    let edit = edit! { at list, rarity 9;
        "this makes no copy: {name} and {shown} are then one list, and a change to either shows in both",
        "이렇게 하면 복사되지 않습니다. {name}, {shown} 둘이 같은 리스트가 되어, 하나를 바꾸면 다른 쪽도 바뀝니다"
    };
    edit.wrapping(list, "{}[:]").alone()
})
.only_in(&[&PYTHON]);

examples! {
    in_a_loop("py", "above = «row»") => "shared-rows": "above = row[:]";
}
