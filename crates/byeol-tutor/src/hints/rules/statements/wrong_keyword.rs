//! `break` for `continue`, `if` for `else if`, and their like.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-keyword", STATEMENTS, find);

fn find(context: &Context, statement: Node) -> Found {
    let keyword = statement.children().next().filter(|it| it.is_sign())?;
    let edit = |rarity, message, other: &str| Edit::new(rarity, keyword, message).becomes(other);
    match keyword.text() {
        word @ ("break" | "return") if statement.is_in_a_loop() => {
            require(word == "break" || statement.first().is_none())?;
            let message = words! {
                "this leaves the whole loop, where only this round should be skipped",
                "이번 반복만 건너뛰어야 하는데 반복문 전체를 빠져나갑니다"
            };
            edit(if word == "break" { 12 } else { 14 }, message, "continue").alone()
        }
        "continue" => {
            let message = words! {
                "this skips only one round, where the loop should end",
                "반복문을 끝내야 하는데 이번 반복만 건너뜁니다"
            };
            edit(14, message, "break").alone()
        }
        "if" if statement.is_in(Kind::Block) => {
            let above = statement.previous_part().filter(|it| it.is(Kind::If))?;
            let message = words! {
                "this `if` is tested even when the one above it held, so both can run",
                "위의 if가 참이었을 때도 이 if를 또 검사해서 둘 다 실행될 수 있습니다"
            };
            let edit = edit(13, message, context.idioms.else_if);
            // The two become one statement, so both are a part of the change.
            edit.with([Patch::insert(above.start(), "")]).alone()
        }
        _ => None,
    }
}

examples! {
    in_a_loop("c", "if (i) «break»;") => "wrong-keyword": "if (i) continue;";
    in_a_loop("py", "if i: f()\n    «if» n: g()") => "wrong-keyword": "if i: f()\n    elif n: g()";
}
