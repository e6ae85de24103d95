//! A prompt, which the judge takes for a part of the answer.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-output", CALLS, |context, call| {
    let (function, without) = context.idioms.prompt?;
    require(call.calls(function))?;
    let edit = edit! { at call.first_argument()?, rarity 6, certain;
        "this prompt is printed too, and the judge takes it as a part of the answer",
        "이 안내문도 출력됩니다. 채점기는 그것까지 답으로 읽습니다"
    };
    edit.becomes(without).alone()
})
.that(Effect::Removes)
.twins(Twins::All);

examples! {
    in_a_loop("py", "n = int(input(«'N? '»))") => "extra-output": "n = int(input())";
}
