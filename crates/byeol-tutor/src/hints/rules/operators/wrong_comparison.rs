//! A test that compares in the wrong way, or is negated.

use super::exchange::{Mistaken, exchanges, operator_rule, wrong_loop_test};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = operator_rule(find);

pub static NEGATED: Rule = Rule::calculation("wrong-operator", Sites::Of(Kind::Unary), negated);

#[rustfmt::skip]
const MISTAKEN: Mistaken = &[
    ("<", &[(">", 14), (">=", 16), ("==", 20), ("!=", 22)]),
    ("<=", &[(">=", 14), (">", 16), ("==", 18)]),
    (">", &[("<", 14), ("<=", 16), ("==", 20), ("!=", 22)]),
    (">=", &[("<=", 14), ("<", 16), ("==", 18)]),
    ("==", &[("!=", 12), ("<=", 18), (">=", 18), ("<", 20), (">", 20)]),
    ("!=", &[("==", 12), ("<", 18), (">", 18)]),
    ("===", &[("!==", 12), ("<=", 18), (">=", 18), ("<", 20), (">", 20), ("==", 20)]),
    ("!==", &[("===", 12), ("<", 18), (">", 18)]),
];

fn opposite() -> Words {
    words! {
        "this test is the wrong way round: it holds exactly when it should not",
        "조건이 거꾸로입니다. 참이어야 할 때 거짓이고, 거짓이어야 할 때 참입니다"
    }
}

fn negated(_: &Context, test: Node) -> Found {
    require(is_among(test.operator(), "! not"))?;
    let edit = Edit::new(14, test, opposite()).in_expression(test);
    edit.becomes(test.first()?.text()).alone()
}

fn find(context: &Context, test: Node) -> Found {
    exchanges(context, test, MISTAKEN, |wrong, right| {
        let are_equalities = [wrong, right].iter().all(|it| it.starts_with(['=', '!']));
        require(are_equalities || test.parts().any(|it| context.is_number(it)))?;
        if are_equalities && wrong.len() == right.len() {
            return Some(opposite());
        }
        wrong_loop_test(test).or(Some(words! {
            "`{wrong}` is the wrong comparison: work out for which values this test must hold",
            "`{wrong}` 비교가 맞지 않습니다. 이 조건이 어떤 값에서 참이어야 하는지 따져 보세요"
        }))
    })
}

examples! {
    in_a_loop("c", "if (i «>» n) f();") => "wrong-operator": "if (i < n) f();";
    in_a_loop("py", "if «not done»: f()") => "wrong-operator": "if done: f()";
}
