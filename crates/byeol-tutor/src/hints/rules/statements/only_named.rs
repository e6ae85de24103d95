//! A function that is named, and not called.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "missing-statement",
    Sites::Of(Kind::Statement),
    |context, statement| {
        let named = statement
            .first()
            .filter(|_| statement.parts().count() == 1)?;
        require(named.is(Kind::Member) || context.syntax.function(named.text()).is_some())?;
        let shown = named.shown();
        let edit = edit! { at named, rarity 7;
            "{shown} is only named here, and nothing happens: a call needs its parentheses",
            "{shown} 이름만 적어서 아무 일도 일어나지 않습니다. 호출하려면 괄호가 있어야 합니다"
        };
        edit.wrapping(named, "{}()").alone()
    },
)
.twins(Twins::All);

examples! {
    in_a_loop("py", "«row.reverse»") => "missing-statement": "row.reverse()";
}
