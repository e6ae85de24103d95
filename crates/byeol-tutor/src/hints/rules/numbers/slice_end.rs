//! A slice that stops before the end.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", Sites::Of(Kind::Slice), |_, slice| {
    let end = slice.children().skip_while(|it| it.text() != ":").nth(1)?;
    require(!end.is_sign())?;
    let shown = end.shown();
    let edit = edit! { at end, rarity 13;
        "this slice stops before the index {shown}, and it must go on to the very end",
        "이 슬라이스는 {shown}번 바로 앞에서 멈추는데, 맨 끝까지 가야 합니다"
    };
    edit.removing(end).alone()
});

examples! {
    in_a_loop("py", "print(rows[n:«0»:-1])") => "off-by-one": "print(rows[n::-1])";
}
