//! A count that is rightly none in some row, and crashes there for being below 0.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("missing-condition", Sites::Numbers, find)
    .only_in(&[&CPP, &JAVA, &JAVASCRIPT])
    .when(|it| it.failure.verdict == Verdict::RuntimeError)
    .naming_a_trap();

fn find(context: &Context, count: Node) -> Found {
    require(matches!(count.role(), Role::Count(_)) && count.whole_calculation() == count)?;
    let edit = edit! { at count, rarity 26;
        "in a row that has no such part this count is below 0, and a text cannot be repeated a negative number of times",
        "이 부분이 없는 줄에서는 개수가 음수가 됩니다. 문자열을 반복하는 횟수는 0보다 작을 수 없습니다"
    };
    let form = match context.syntax.grammar.has_c_strings {
        true => "std::max(0, {})",
        false => "Math.max(0, {})",
    };
    edit.wrapping(count, form).in_expression(count).alone()
}

examples! {
    in_a_loop("java", "f(\" \".repeat(«i - 1»));").failing(Verdict::RuntimeError, Code::Crash)
        => "missing-condition": "f(\" \".repeat(Math.max(0, i - 1)));";
}
