//! Two tests that can both hold, of which the wrong one is asked first.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", Sites::Of(Kind::If), |_, later| {
    let whole = later.whole_statement();
    let is_an_earlier_branch = |it: &Node| it.whole_statement() == whole && it.index < later.index;
    let (test, body) = (later.condition()?, later.body()?);
    let exchanged = |earlier: Node| {
        let edit = edit! { at test, rarity 15;
            "where this test and one above it both hold, this branch is never reached; it must be asked first",
            "이 조건과 위의 조건이 둘 다 참일 때는 여기까지 오지 못합니다. 이 조건을 먼저 검사해야 합니다"
        };
        Some(
            edit.exchanging(earlier.condition()?, test)
                .exchanging(earlier.body()?, body),
        )
    };
    several(
        whole
            .all_of(Kind::If)
            .filter(is_an_earlier_branch)
            .filter_map(exchanged),
    )
});

examples! {
    in_a_loop("c", "if (i) f(); else if («n») g();") => "wrong-order": "if (n) g(); else if (i) f();";
    in_a_loop("py", "if i: f()\n    elif «n»: g()") => "wrong-order": "if n: g()\n    elif i: f()";
}
