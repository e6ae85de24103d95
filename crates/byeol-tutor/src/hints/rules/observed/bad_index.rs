//! The first index outside its array, in a language that does not report one.

use crate::hints::failure::BadIndex;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::observation("index-out-of-range", Sites::Source, |context, _| {
    let (
        BadIndex {
            line,
            index,
            length,
        },
        case,
    ) = (context.failure.bad_index?, context.failure.case.as_ref()?);
    let input = Words::new(|language| case.label(language));
    Edit::remark(context.syntax.line(line)?, words! {
        "at {input} this line uses the index {index}, and the array has {length} cells there, counted from 0",
        "{input}일 때 이 줄에서 인덱스 {index}번을 쓰는데, 배열은 {length}칸입니다. 인덱스는 0부터 셉니다"; input
    }).alone()
});

#[test]
fn the_line_and_the_values_are_named() {
    let (mut wrong, line, index, length) = (in_a_loop("c", "«g[n] = 1;»"), 4, 5, 3);
    wrong.failure.bad_index = Some(BadIndex {
        line,
        index,
        length,
    });
    wrong.is_observed_as("index-out-of-range", "the index 5, and the array has 3");
}
