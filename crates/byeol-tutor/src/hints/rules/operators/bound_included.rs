//! `<` for `<=`, or the reverse.

use super::exchange::{Mistaken, exchanges, tested_loop};
use crate::hints::rules::prelude::*;
use crate::problem::Case;

/// A round too many may show only where the array has no more room. A larger array would hide it.
pub static RULE: Rule = Rule::calculation("off-by-one", BINARIES, find).also(AsRepair {
    when: |it| {
        let is_the_largest = |case: &Case| case.name == it.problem.largest().name;
        it.failure.verdict == Verdict::RuntimeError
            && it.failure.case.as_ref().is_some_and(is_the_largest)
    },
    keep: |it, edit| {
        let test = it.syntax.covering(&edit.mark).parent()?;
        let (_, first) = test.within(Kind::For)?.first_store()?;
        (test.operator() == "<=" && first.integer() == Some(0)).then(|| edit.ranked(7))
    },
});

#[rustfmt::skip]
const MISTAKEN: Mistaken = &[("<", &[("<=", 8)]), ("<=", &[("<", 8)]), (">", &[(">=", 8)]), (">=", &[(">", 8)])];

fn find(context: &Context, test: Node) -> Found {
    require(test.parts().any(|it| context.is_number(it)))?;
    let edits = exchanges(context, test, MISTAKEN, |wrong, right| {
        let bound = test.last()?.shown();
        let tested = tested_loop(test).map(the_loop);
        Some(match (tested, right.ends_with('=')) {
            (Some(the_loop), true) => words! {
                "{the_loop} runs once too few: `{wrong}` stops it before the counter reaches {bound}",
                "{the_loop}이 한 번 덜 돕니다. `{wrong}`를 쓰면 {bound}에 닿기 전에 끝납니다"; the_loop
            },
            (Some(the_loop), false) => words! {
                "{the_loop} runs once too often: `{wrong}` lets it run when the counter equals {bound} too",
                "{the_loop}이 한 번 더 돕니다. `{wrong}`를 쓰면 값이 {bound}일 때도 실행됩니다"; the_loop
            },
            (None, true) => words! {
                "this test misses the case where both sides are equal",
                "이 조건은 양쪽 값이 같은 경우를 빠뜨립니다"
            },
            (None, false) => words! {
                "this test also holds when both sides are equal, and it should not",
                "이 조건은 양쪽 값이 같을 때도 참인데, 그때는 거짓이어야 합니다"
            },
        })
    })?;
    let dearer = for_making_up(test.last()?, true);
    several(edits.into_iter().map(|it| it.rarer_by(dearer)))
}

examples! {
    in_a_loop("c", "for (int j = 0; j «<» i; j++) putchar('*');")
        => "off-by-one": "for (int j = 0; j <= i; j++) putchar('*');";
}
