//! A side of a test that does not belong.

use super::exchange::is_logic;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-condition", BINARIES, |_, test| {
    require(is_logic(test))?;
    several(test.removable_sides()?.map(|(side, removal)| {
        let edit = edit! { at side, rarity 19;
            "this part of the test does not belong: it changes the outcome for cells where it should not",
            "조건에서 이 부분은 필요 없습니다. 이것 때문에 엉뚱한 칸의 결과가 바뀝니다"
        };
        edit.with([removal]).in_expression(test)
    }))
})
.that(Effect::Removes);

examples! {
    in_a_loop("c", "if (i == 0 || «i == n») f();") => "extra-condition": "if (i == 0) f();";
}
