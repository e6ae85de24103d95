//! A number that lacks a factor or a divisor.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = Number::calculated(context, node)?;
    // `2 * n / 2` would only hide `n`.
    require((!node.is_sum() || number.is_whole_sum()) && !is_among(node.operator(), "/ //"))?;
    let (subject, code) = (&number.subject, node.shown());
    let times = |factor: usize, rarity: u32, rest: &str| {
        let edit = edit! { at node, rarity rarity;
            "{subject} grows too slowly: it must change by {factor} each time that {code} changes by 1",
            "{subject}이 너무 천천히 변합니다. {code} 값이 1 변할 때 {factor}씩 변해야 합니다"; subject
        };
        number.extended(edit, &format!("{factor} * {{}}{rest}"))
    };
    let divided = |divisor: usize, rarity: u32| {
        let edit = edit! { at node, rarity rarity;
            "in {subject}, {code} is {divisor} times too large",
            "{subject}에서 {code} 부분이 필요한 값의 {divisor}배입니다"; subject
        };
        let sign = context.idioms.divided_by;
        number.extended(edit, &format!("{{}} {sign} {divisor}"))
    };
    let is_a_factor =
        is_among(node.outer_operator(), "* / //") && context.is_number(node.parent()?);
    let mut edits = vec![times(2, if is_a_factor { 22 } else { 17 }, "")];
    if !is_a_factor && node.is(Kind::Name) {
        let factors = [3, 4].into_iter().filter(|&it| context.grows_by(it));
        edits.extend(factors.map(|it| times(it, 22, "")));
    }
    if node == node.whole_calculation() || node.is_in(Kind::Parentheses) {
        edits.extend([times(2, 24, " - 1"), times(2, 24, " + 1")]);
    }
    edits.extend((!is_a_factor).then(|| divided(2, 19)));
    // `k / 3 * size` is the row of the k-th of nine parts.
    let starts_a_product = node.next_part().is_some() && node.outer_operator() == "*";
    if (!is_a_factor || starts_a_product) && context.grows_by(3) {
        edits.push(divided(3, if is_a_factor { 26 } else { 21 }));
    }
    Some(edits)
}

examples! {
    in_a_loop("java", "f(\"*\".repeat(«i»));") => "wrong-formula": "f(\"*\".repeat(2 * i + 1));";
    in_a_loop("py", "f(«n - 1»)") => "wrong-formula": "f((n - 1) // 2)";
}
