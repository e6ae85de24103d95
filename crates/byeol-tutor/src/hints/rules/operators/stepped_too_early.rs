//! `++k` for `k++`, or the reverse, where the value is used.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-order", Sites::Of(Kind::Update), |_, update| {
    require(update.is_in_any(&[Kind::Arguments, Kind::Binary, Kind::Assignment, Kind::Subscript]))?;
    let (name, sign) = (update.first()?.text(), update.operator());
    match update.text().starts_with(name) {
        true => edit! { at update, rarity 10;
            "this gives the value from before the step, and the picture needs the one after it",
            "값을 바꾸기 전의 값이 쓰이는데, 그림에는 바꾼 뒤의 값이 필요합니다"
        }
        .becomes(format!("{sign}{name}")),
        false => edit! { at update, rarity 8;
            "this steps `{name}` before its value is used, and the picture needs the value from before the step",
            "`{name}` 값을 먼저 바꾼 뒤에 쓰고 있는데, 그림에는 바꾸기 전의 값이 필요합니다"
        }
        .becomes(format!("{name}{sign}")),
    }
    .in_expression(update)
    .alone()
})
.naming_a_trap()
.twins(Twins::All);

examples! {
    in_a_loop("c", "f(«++n»);") => "wrong-order": "f(n++);";
    in_a_loop("java", "f(«n--»);") => "wrong-order": "f(--n);";
}
