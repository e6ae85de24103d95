//! A side of a test that does not belong.

use super::exchange::is_logic;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-condition", BINARIES, |_, test| {
    let (left, _, right) = test.operation().filter(|_| is_logic(test))?;
    let without = |(side, range): (Node, _)| {
        let edit = edit! { at side, rarity 19;
            "this part of the test does not belong: it changes the outcome for cells where it should not",
            "조건에서 이 부분은 필요 없습니다. 이것 때문에 엉뚱한 칸의 결과가 바뀝니다"
        };
        edit.with([Patch {
            range,
            text: String::new(),
        }])
        .in_expression(test)
    };
    Some(
        [
            (right, left.end()..right.end()),
            (left, left.start()..right.start()),
        ]
        .map(without)
        .into(),
    )
});

examples! {
    in_a_loop("c", "if (i == 0 || «i == n») f();") => "extra-condition": "if (i == 0) f();";
}
