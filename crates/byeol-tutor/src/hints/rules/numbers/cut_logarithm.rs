//! A logarithm that comes out just under a whole number, and is cut off.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-formula", CALLS, find)
    .when(|it| it.found(Code::OtherSize))
    .that(Effect::Calculates);

fn find(context: &Context, call: Node) -> Found {
    require(call.calls("log log2 log10") && !call.is_a_print())?;
    let whole = call.whole_calculation();
    let edit = edit! { at whole, rarity 7;
        "a floating-point logarithm can come out as 4.999…, and cutting that off loses a level; it must be rounded",
        "실수 로그는 4.999…처럼 나올 수 있고, 소수점 아래를 버리면 한 단계가 사라집니다. 반올림해야 합니다"
    };
    edit.wrapping(whole, context.idioms.rounded).alone()
}

examples! {
    in_a_loop("py", "k = int(«log(n, 3)»)").failing(Verdict::WrongAnswer, Code::OtherSize)
        => "wrong-formula": "k = int(round(log(n, 3)))";
}
