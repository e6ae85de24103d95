//! A wrong sign or letter code in a macro. No trial can switch such code, so each change needs a build of its own.

use super::bits_flipped;
use crate::hints::rules::prelude::*;
use crate::syntax::Syntax;

pub static RULE: Rule = Rule::repair("wrong-operator", Sites::Of(Kind::MacroValue), find)
    .that(Effect::Calculates)
    .only_in(&[&C, &CPP])
    .when(|it| !it.failure.is_unbuilt());

fn find(_: &Context, value: Node) -> Found {
    let code = Syntax::of_macro(value);
    let is_a_loop = value.text().trim_start().starts_with("for");
    let edit = |sign: Node| {
        let (other, rarity, message) = exchanged(sign.text(), is_a_loop)?;
        let mark = value.start() + sign.start()..value.start() + sign.end();
        Some(Edit::new(rarity, mark, message).becomes(other))
    };
    several(code.leaves().filter_map(edit))
}

/// The other sign, how rare the slip is, and what it does.
fn exchanged(sign: &str, is_a_loop: bool) -> Option<(&'static str, u32, Words)> {
    let wrong_way = words! {
        "each loop that is written with this macro counts the wrong way",
        "이 매크로로 쓴 반복문은 모두 거꾸로 셉니다"
    };
    let wrong_value = words! {
        "with this `{sign}`, the macro does not give the value that the picture needs",
        "이 `{sign}` 때문에 매크로의 값이 그림에 필요한 값과 달라집니다"
    };
    let wrong_case = words! {
        "capital letters start at 65 and small ones at 97, and the picture has the other kind",
        "대문자는 65부터, 소문자는 97부터 시작합니다. 그림에는 다른 쪽 글자가 필요합니다"
    };
    Some(match (sign, is_a_loop) {
        ("<=", true) => (
            "<",
            13,
            words! {
                "each loop that is written with this macro runs once too often",
                "이 매크로로 쓴 반복문은 모두 한 번씩 더 돕니다"
            },
        ),
        ("<", true) => (
            "<=",
            14,
            words! {
                "each loop that is written with this macro runs once too few",
                "이 매크로로 쓴 반복문은 모두 한 번씩 덜 돕니다"
            },
        ),
        ("--", true) => ("++", 15, wrong_way),
        ("++", true) => ("--", 16, wrong_way),

        ("~", _) => ("!", 8, bits_flipped::message()),
        ("97", _) => ("65", 14, wrong_case),
        ("65", _) => ("97", 16, wrong_case),
        ("+", _) => ("-", 15, wrong_value),
        ("-", _) => ("+", 15, wrong_value),
        ("<", _) => (">", 16, wrong_value),
        (">", _) => ("<", 16, wrong_value),
        _ => return None,
    })
}

examples! {

    whole("c", "#define rep(i, n) for (int i = 0; i «<=» n; i++)\n")
        => "wrong-operator": "#define rep(i, n) for (int i = 0; i < n; i++)\n";
    whole("c", "#define rep(i) for (int i = 0; i «<»칸 && i <= 9; i++)\n")
        => "wrong-operator": "#define rep(i) for (int i = 0; i <=칸 && i <= 9; i++)\n";
    whole("c", "#define WIDTH(k) (2 * (k) «+» 1)\n") => "wrong-operator": "#define WIDTH(k) (2 * (k) - 1)\n";
}
