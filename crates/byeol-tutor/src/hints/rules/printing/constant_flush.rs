//! A flush after every piece, in a program that is too slow.

use super::keywords::without_argument;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("slow-printing", CALLS, |context, call| {
    let (flush, patch) = match call.keyword("flush") {
        Some(keyword) => (keyword, without_argument(keyword)),
        None => {
            require(call.calls(context.idioms.flushes) && call.enclosing_loop().is_some())?;
            (call, layout::removal(call.within(Kind::Statement)?))
        }
    };
    let edit = edit! { at flush, rarity 8;
        "this sends the output off after every piece, which takes far longer than printing it",
        "찍을 때마다 출력을 바로 내보내게 해서, 찍는 것보다 훨씬 오래 걸립니다"
    };
    edit.with([patch]).alone()
})
.when(|it| it.failure.verdict == Verdict::TimeLimit && it.found(Code::SlowOutput));

examples! {
    in_a_loop("py", "print('*', «flush=True»)").failing(Verdict::TimeLimit, Code::SlowOutput)
        => "slow-printing": "print('*')";
}
