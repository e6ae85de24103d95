//! A print of blanks that is only needed to end the row.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-output", CALLS, |context, call| {
    let [blanks] = call.arguments()[..] else {
        return None;
    };
    require(call.is_a_row_end() && blanks.printed() == Printed::Blanks)?;
    let edit = edit! { at blanks, rarity 11;
        "the picture has nothing after the row's last mark, so this must only end the row, with no blanks",
        "그림에는 줄의 마지막 글자 뒤에 아무것도 없습니다. 여기서는 공백을 찍지 말고 줄만 바꿔야 합니다"
    };
    let nothing = if context.syntax.grammar.has_c_strings { "\"\"" } else { "" };
    edit.becomes(nothing).alone()
})
.that(Effect::Removes);

examples! {
    in_a_loop("py", "print(«' ' * i»)") => "extra-output": "print()";
}
