//! A semicolon right after the head of a loop or an `if`.

use super::moving::moving_rule;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = moving_rule("stray-semicolon", |_, control| {
    let body = control.body().filter(|it| it.text() == ";")?;
    let message = match control.kind().is_loop() {
        true => words! {
            "this semicolon is the loop's whole body, so the code below runs only once, after the loop",
            "이 세미콜론에서 반복문이 끝나 버립니다. 아래 코드는 반복되지 않고 한 번만 실행됩니다"
        },
        false => words! {
            "this semicolon ends the `if`, so the code below runs whatever the test says",
            "이 세미콜론에서 if가 끝나 버립니다. 아래 코드는 조건과 상관없이 실행됩니다"
        },
    };
    // The statement that becomes the body is a part of the change.
    let reach = Patch::insert(control.next_part()?.end(), "");
    let edit = Edit::new(5, body, message).certain();
    edit.removing(body).with([reach]).alone()
})
.twins(Twins::All);

examples! {
    in_a_loop("c", "while (n < i)«;» n++;") => "stray-semicolon": "while (n < i) n++;";
}
