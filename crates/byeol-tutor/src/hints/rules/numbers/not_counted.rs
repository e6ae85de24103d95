//! A cell that is worked out from the loops' counters, where the picture just counts on.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-formula", Sites::Numbers, find).naming_a_trap();

fn find(context: &Context, number: Node) -> Found {
    let loops = Vec::from_iter(number.ancestors().filter(|it| it.kind().is_loop()));
    let [cells, rows] = loops[..] else {
        return None;
    };
    let is_shown = number.whole_calculation() == number && number.role() == Role::Value;
    require(is_shown && number.statement()?.is(Kind::Statement) && number.statement()?.prints())?;
    require(number.mentions(cells.counter()?.text()) && layout::has_room(rows))?;
    let name = context
        .idioms
        .declares_a_number
        .and(context.free_name("next count cell"))?;
    let edit = edit! { at number, rarity 26;
        "the picture's numbers go on counting from one row to the next, and this works each out from the loops' counters; they need a variable of their own",
        "그림의 수는 줄이 바뀌어도 이어서 커지는데, 여기서는 반복문의 변수로 그때그때 계산합니다. 수를 세는 변수가 따로 필요합니다"
    };
    let declaration = layout::before(rows, &context.declaring(name, "1"));
    edit.becomes(format!("{name}++"))
        .with([declaration])
        .alone()
}

examples! {
    whole("c", "void f() { for (int i = 0; i < 5; i++) for (int j = 0; j < i; j++) printf(\"%d\", «i + j»); }")
        => "wrong-formula": "void f() { int next = 1; for (int i = 0; i < 5; i++) for (int j = 0; j < i; j++) printf(\"%d\", next++); }";
}
