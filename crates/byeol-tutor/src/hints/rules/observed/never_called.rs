//! A file that only defines functions, as other sites want it.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::observation("never-called", |_, source| {
    require(source.is(Kind::Block) && source.parts().all(|it| it.is(Kind::Function)))?;
    let message = words! {
        "this file only defines functions, and the judge calls none: the program itself must read the input and print the answer",
        "함수를 정의만 하고 부르지 않습니다. 채점기는 함수를 불러 주지 않으므로, 입력을 읽고 답을 출력하는 코드가 있어야 합니다"
    };
    Edit::remark(source.last()?.declared_name()?, message).alone()
});

#[test]
fn the_last_function_is_pointed_at() {
    whole("js", "\nfunction «solution»(n) { return '*'; }")
        .is_observed_as("never-called", "calls none");
}
