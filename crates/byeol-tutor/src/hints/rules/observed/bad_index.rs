//! The first index outside its array, in a language that does not report one.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::observation("index-out-of-range", |context, _| {
    let (bad, case) = (context.failure.bad_index?, context.failure.case.as_ref()?);
    let (index, length) = (bad.index, bad.length);
    let input = Words::new(|language| case.label(language));
    let message = words! {
        "at {input} this line uses the index {index}, and the array has {length} cells there, counted from 0",
        "{input}일 때 이 줄에서 인덱스 {index}번을 쓰는데, 배열은 {length}칸입니다. 인덱스는 0부터 셉니다"; input
    };
    Edit::remark(context.syntax.line(bad.line)?, message).alone()
});

#[test]
fn the_line_and_the_values_are_named() {
    let mut wrong = in_a_loop("c", "«g[n] = 1;»");
    wrong.failure.bad_index = Some(crate::hints::failure::BadIndex {
        line: 4,
        index: 5,
        length: 3,
    });
    wrong.is_observed_as("index-out-of-range", "the index 5, and the array has 3");
}
