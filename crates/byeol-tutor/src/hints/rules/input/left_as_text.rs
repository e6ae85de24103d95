//! N is calculated with while it is still the text that was read.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-input", ANYWHERE, |context, store| {
    let (name, value) = store.store()?;
    require(!context.is_number(value) || value.is(Kind::Name))?;
    let form = (context.idioms.as_number)(&context.variables, name, value)?;
    let shown = name.shown();
    let edit = edit! { at value.first_line(), rarity 6, certain;
        "what is read is text, so {shown} is not yet a number that can be calculated with",
        "입력은 문자열로 들어옵니다. {shown} 값으로 계산하려면 먼저 수로 바꿔야 합니다"
    };
    edit.wrapping(value, form).alone()
})
.that(Effect::Reads);

examples! {
    in_a_loop("py", "k = «input()»") => "wrong-input": "k = int(input())";
}
