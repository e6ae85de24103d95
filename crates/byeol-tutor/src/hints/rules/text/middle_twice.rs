//! A mirrored half that repeats the middle.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", ANYWHERE, find)
    .only_in(&[&PYTHON, &JAVASCRIPT])
    .naming_a_trap();

fn find(_: &Context, mirrored: Node) -> Found {
    let edit = edit! { at mirrored, rarity 12;
        "the mirrored half starts with the middle again, and the picture has the middle only once",
        "뒤집은 절반이 가운데 부분부터 다시 시작합니다. 그림에는 가운데 부분이 한 번만 나옵니다"
    };
    let edit = match mirrored.subscript() {
        Some((_, slice)) if slice.text() == "::-1" => edit.wrapping(slice, "-2{}"),
        _ if mirrored.calls("reversed") => {
            let half = mirrored.first_argument().filter(|it| it.is(Kind::Name))?;
            edit.wrapping(half, "{}[:-1]")
        }
        _ if mirrored.calls("reverse") && !mirrored.is_in(Kind::Statement) => {
            edit.wrapping(mirrored, "{}.slice(1)")
        }
        _ => return None,
    };
    edit.in_expression(mirrored).alone()
}

examples! {
    in_a_loop("py", "f(«left[::-1]»)") => "off-by-one": "f(left[-2::-1])";
    in_a_loop("py", "f(«reversed(top)»)") => "off-by-one": "f(reversed(top[:-1]))";
    in_a_loop("js", "f(«top.reverse()»);") => "off-by-one": "f(top.reverse().slice(1));";
}
