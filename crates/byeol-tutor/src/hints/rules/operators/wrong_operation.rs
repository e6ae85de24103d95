//! One step of arithmetic where another belongs.

use super::exchange::{Mistaken, exchanges, is_on_numbers, operator_rule};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = operator_rule(find);

#[rustfmt::skip]
const MISTAKEN: Mistaken = &[
    ("+", &[("-", 11), ("*", 16)]),
    ("-", &[("+", 11), ("/", 18), ("//", 18), ("*", 20)]),
    ("*", &[("+", 16), ("/", 17), ("//", 17), ("**", 18), ("-", 20)]),
    ("/", &[("%", 16), ("*", 17), ("-", 19)]),
    ("//", &[("%", 16), ("*", 17), ("-", 19)]),
    ("%", &[("/", 16), ("//", 16)]),
    ("**", &[("*", 16)]),
    ("<<", &[(">>", 16), ("*", 20)]),
    (">>", &[("<<", 16)]),
    ("++", &[("--", 10)]),
    ("--", &[("++", 10)]),
    ("+=", &[("-=", 11), ("=", 13), ("*=", 18)]),
    ("-=", &[("+=", 11), ("=", 15), ("/=", 18), ("//=", 18)]),
    ("*=", &[("+=", 16), ("/=", 18), ("//=", 18)]),
    ("/=", &[("*=", 18), ("%=", 18), ("-=", 18)]),
    ("//=", &[("*=", 18), ("%=", 18), ("-=", 18)]),
];

fn find(context: &Context, node: Node) -> Found {
    exchanges(context, node, MISTAKEN, |wrong, right| {
        let suits_texts =
            right == "=" || [("-", "+"), ("-=", "+="), ("**", "*")].contains(&(wrong, right));
        // `1 * n` and `1 / n` would only hide a constant.
        let hides = is_among(right, "* / // ** %") && node.parts().any(|it| it.text() == "1");
        require((suits_texts || is_on_numbers(context, node)) && !hides)?;
        let (subject, bound) = (subject(node.role()), node.last()?.shown());
        Some(match (wrong, right) {
            ("++", _) | ("+=", "-=") => words! {
                "this counts up, and it must count down",
                "여기서는 값을 늘리고 있는데, 줄여야 합니다"
            },
            ("--", _) | ("-=", "+=") => words! {
                "this counts down, and it must count up",
                "여기서는 값을 줄이고 있는데, 늘려야 합니다"
            },
            (_, "=") => words! {
                "`{wrong}` builds on the old value, and here it must start afresh",
                "`{wrong}`는 이전 값에 이어서 계산하는데, 여기서는 새로 정해야 합니다"
            },
            ("+", "-") => words! {
                "in {subject}, {bound} is added where it must be taken away",
                "{subject}에서 {bound} 부분은 더하는 것이 아니라 빼야 합니다"; subject
            },
            ("-", "+") => words! {
                "in {subject}, {bound} is taken away where it must be added",
                "{subject}에서 {bound} 부분은 빼는 것이 아니라 더해야 합니다"; subject
            },
            _ => words! {
                "in {subject}, `{wrong}` is the wrong operation: work out what the value must be for a small input",
                "{subject}에서 `{wrong}` 연산이 맞지 않습니다. 작은 입력에서 값이 몇이어야 하는지 계산해 보세요"; subject
            },
        })
    })
}

examples! {
    in_a_loop("py", "print('*' «**» i)") => "wrong-operator": "print('*' * i)";
    in_a_loop("c", "n«++»;") => "wrong-operator": "n--;";
}
