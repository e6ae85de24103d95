//! A count that is rightly none in some row, and crashes there for being below 0.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("missing-condition", Sites::Numbers, |context, count| {
    require(matches!(count.role(), Role::Count(_)) && count.whole_calculation() == count)?;
    let edit = edit! { at count, rarity 26;
        "in a row that has no such part this count is below 0, and a text cannot be repeated that often",
        "이 부분이 없는 줄에서는 개수가 음수가 됩니다. 문자열은 음수 번 반복할 수 없습니다"
    };
    let form = if context.syntax.grammar.has_c_strings { "std::max(0, {})" } else { "Math.max(0, {})" };
    edit.wrapping(count, form).in_expression(count).alone()
})
.only_in(&[&CPP, &JAVA, &JAVASCRIPT])
.when(|it| it.failure.verdict == Verdict::RuntimeError)
.naming_a_trap();

examples! {
    in_a_loop("java", "f(\" \".repeat(«i - 1»));").failing(Verdict::RuntimeError, Code::Crash)
        => "missing-condition": "f(\" \".repeat(Math.max(0, i - 1)));";
}
