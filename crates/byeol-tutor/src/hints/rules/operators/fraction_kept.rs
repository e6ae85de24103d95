//! A division that keeps its fraction, where a whole number is needed.

use super::exchange::{Mistaken, exchanges, operator_rule};
use crate::hints::rules::prelude::*;

pub static IN_PYTHON: Rule = operator_rule(other_sign)
    .naming_a_trap()
    .only_in(&[&PYTHON])
    .twins(Twins::All);
pub static IN_JAVASCRIPT: Rule = operator_rule(rounded_down)
    .naming_a_trap()
    .only_in(&[&JAVASCRIPT])
    .twins(Twins::InOneFunction);

fn other_sign(context: &Context, node: Node) -> Found {
    const MISTAKEN: Mistaken = &[("/", &[("//", 6)]), ("/=", &[("//=", 6)])];
    require(is_among(node.operator(), "/ /="))?;
    let message = words! {
        "in Python `/` always gives a float, and a whole number is needed here",
        "Python의 `/`는 언제나 실수를 돌려줍니다. 여기에는 몫을 구하는 정수 나눗셈이 필요합니다"
    };
    let edits = exchanges(context, node, MISTAKEN, |_, _| Some(message.clone()))?;
    several(edits.into_iter().map(Edit::certain))
}

fn rounded_down(_: &Context, node: Node) -> Found {
    require(node.operator() == "/" && !node.is_given_to("floor ceil round trunc parseInt"))?;
    let edit = edit! { at node, rarity 12;
        "in JavaScript `/` keeps the fraction, and a whole number is needed here",
        "JavaScript의 `/`는 소수점 아래까지 계산합니다. 여기에는 내림한 정수가 필요합니다"
    };
    let edit = edit.in_expression(node);
    edit.wrapping(node, "Math.floor({})").alone()
}

examples! {
    in_a_loop("py", "f(n «/» 3)") => "wrong-operator": "f(n // 3)";
    in_a_loop("js", "f(«n / 3»);") => "wrong-operator": "f(Math.floor(n / 3));";
}
