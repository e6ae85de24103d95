//! "And" for "or", or the reverse, or a sign that works on bits for either.

use super::exchange::{Mistaken, exchanges, operator_rule, wrong_loop_test};
use crate::hints::rules::prelude::*;

#[rustfmt::skip]
const MISTAKEN: Mistaken = &[
    ("&&", &[("||", 11)]), ("and", &[("or", 11)]), ("&", &[("and", 10)]),
    ("||", &[("&&", 11)]), ("or", &[("and", 11)]), ("|", &[("or", 10)]),
];

pub static RULE: Rule = operator_rule(|context, test| {
    exchanges(context, test, MISTAKEN, |wrong, _| {
        wrong_loop_test(test).or(Some(match wrong {
            "&&" | "and" => words! {
                "`{wrong}` needs both sides to hold, and here either one should be enough",
                "`{wrong}`는 양쪽이 모두 참이어야 하는데, 여기서는 한쪽만 참이어도 돼야 합니다"
            },
            "||" | "or" => words! {
                "`{wrong}` holds when either side does, and here both must",
                "`{wrong}`는 한쪽만 참이어도 참인데, 여기서는 양쪽이 모두 참이어야 합니다"
            },
            _ => words! {
                "`{wrong}` works on bits, before the comparisons beside it; Python joins tests with a word",
                "`{wrong}`는 비트 연산이라 비교보다 먼저 계산됩니다. Python에서 조건을 이을 때는 영어 단어를 씁니다"
            },
        }))
    })
});

examples! {
    in_a_loop("c", "if (i == 0 «&&» i == n) f();") => "wrong-operator": "if (i == 0 || i == n) f();";
}
