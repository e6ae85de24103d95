//! Printing the result of a function that prints by itself.

use super::keywords::printed_row;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-output", CALLS, |context, print| {
    let (call, nothing) = (printed_row(print)?, context.idioms.nothing?);
    let function = call.called_function()?;
    require(function.prints() && function.all_of(Kind::Return).all(|it| it.first().is_none()))?;
    let edit = edit! { at print.first_line(), rarity 7;
        "this function prints by itself and returns nothing, so printing its result adds a line `{nothing}`",
        "이 함수는 직접 출력하고 아무것도 돌려주지 않습니다. 그 결과를 또 출력해서 `{nothing}` 줄이 찍힙니다"
    };
    edit.replacing(print, call.text()).alone()
})
.that(Effect::Removes)
.twins(Twins::All);

examples! {
    whole("py", "def f(): print('*')\n«print(f())»") => "extra-output": "def f(): print('*')\nf()";
}
