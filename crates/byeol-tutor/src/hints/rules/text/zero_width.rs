//! `%*c` as an indent, which is one blank wide even where it must be none.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", CALLS, |_, call| {
    let arguments = call.arguments();
    let [format, _, blank, ..] = arguments[..] else {
        return None;
    };
    require(
        format.text().starts_with("\"%*") && is_among(&blank.text().replace(' ', "_"), "'_' \"_\""),
    )?;
    let letter = format.start() + 3..format.start() + 4;
    require(is_among(call.syntax.text.get(letter.clone())?, "c s"))?;
    let edit = edit! { at blank, rarity 9;
        "a width only pads, so this blank is printed even where the width is 0",
        "너비는 모자란 칸을 채울 뿐이어서, 너비가 0일 때도 이 공백 하나는 찍힙니다"
    };
    edit.becomes("\"\"").replacing(letter, "s").alone()
})
.only_in(&[&C, &CPP])
.twins(Twins::All);

examples! {
    in_a_loop("c", "printf(\"%*c\", i, «' '»);") => "wrong-text": "printf(\"%*s\", i, \"\");";
}
