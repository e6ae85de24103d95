//! `%f`, which prints decimals, for a whole number.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", Sites::Literals, |_, format| {
    let placeholder = ["%f", "%lf", "%.1f", "%.2f"]
        .into_iter()
        .find(|it| format.text().contains(it))?;
    let edit = edit! { at format, rarity 7;
        "`{placeholder}` prints decimals, and the picture has whole numbers",
        "`{placeholder}`는 소수점 아래까지 찍는데, 그림에는 정수만 있습니다"
    };
    edit.becomes(format.text().replace(placeholder, "%.0f"))
        .in_expression(format)
        .alone()
})
.twins(Twins::All);

examples! {
    in_a_loop("c", "printf(«\"%lf \"», x);") => "wrong-printing": "printf(\"%.0f \", x);";
}
