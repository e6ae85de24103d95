//! Two statements in the wrong order.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", STATEMENTS, |_, statement| {
    let is_fixed = |it: Node| matches!(it.kind(), Kind::Declaration | Kind::Return | Kind::Jump);
    let can_move = |it: Node| it.is_statement() && !is_fixed(it) && layout::has_room(it);
    let next = statement.next_part()?;
    require(can_move(statement) && can_move(next))?;
    let edit = edit! { at statement.first_line(), rarity 17;
        "this and the statement after it run in the wrong order",
        "이 문장과 바로 다음 문장의 실행 순서가 바뀌었습니다"
    };
    edit.exchanging(statement, next).alone()
})
.twins(Twins::InOneFunction);

examples! {
    in_a_loop("c", "«stars();» blanks();") => "wrong-order": "blanks(); stars();";
}
