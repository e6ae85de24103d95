//! A `do` loop where there may be nothing to do.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-keyword", Sites::Of(Kind::While), |_, the_loop| {
    let (body, test) = (the_loop.body()?, the_loop.field("condition")?);
    let keyword = the_loop.children().next().filter(|it| it.text() == "do")?;
    let edit = edit! { at keyword, rarity 11;
        "a `do` loop runs once before it looks at its test, and the picture sometimes needs it not to run at all",
        "do 반복문은 조건을 따지기 전에 한 번은 실행됩니다. 그림대로라면 한 번도 돌지 않아야 할 때가 있습니다"
    };
    edit.becomes(format!("while {}", test.text()))
        .removing(body.end()..the_loop.end())
        .alone()
})
.twins(Twins::All);

examples! {
    in_a_loop("c", "«do» { f(); } while (++i < n);") => "wrong-keyword": "while (++i < n) { f(); }";
}
