//! What a hint says when one operator must become another.

use byeol_core::Language;

use crate::hints::edits::phrases::{code, not_a_power, subject, the_loop};
use crate::hints::syntax::Node;
use crate::words::tr;

pub fn opposite(language: Language) -> String {
    tr!(
        language,
        "this test is the wrong way round: it holds exactly when it should not",
        "조건이 거꾸로입니다. 참이어야 할 때 거짓이고, 거짓이어야 할 때 참입니다"
    )
}

pub fn message(node: Node, wrong: &str, right: &str, language: Language) -> String {
    let tested_loop = node
        .ancestors()
        .find(|outer| outer.kind().is_loop() && outer.condition() == Some(node));
    let (bound, its_loop) = (
        node.parts().next_back().map(code).unwrap_or_default(),
        tested_loop.map(|tested| the_loop(tested.printed(), language)),
    );
    let subject = subject(node.role(), language);
    match (wrong, right, its_loop) {
        ("<", "<=", Some(the_loop)) | (">", ">=", Some(the_loop)) => tr!(
            language,
            "{the_loop} runs once too few: `{wrong}` stops it before the counter reaches {bound}",
            "{the_loop}이 한 번 덜 돕니다. `{wrong}`를 쓰면 {bound}에 닿기 전에 끝납니다"
        ),
        ("<=", "<", Some(the_loop)) | (">=", ">", Some(the_loop)) => tr!(
            language,
            "{the_loop} runs once too often: `{wrong}` lets it run when the counter equals {bound} too",
            "{the_loop}이 한 번 더 돕니다. `{wrong}`를 쓰면 값이 {bound}일 때도 실행됩니다"
        ),
        ("<", "<=", _) | (">", ">=", _) => tr!(
            language,
            "this test misses the case where both sides are equal",
            "이 조건은 양쪽 값이 같은 경우를 빠뜨립니다"
        ),
        ("<=", "<", _) | (">=", ">", _) => tr!(
            language,
            "this test also holds when both sides are equal, and it should not",
            "이 조건은 양쪽 값이 같을 때도 참인데, 그때는 거짓이어야 합니다"
        ),
        ("==", "!=", _) | ("!=", "==", _) | ("===", "!==", _) | ("!==", "===", _) => {
            opposite(language)
        }
        (.., Some(the_loop)) => tr!(
            language,
            "a loop runs for as long as its test holds, and the test of {the_loop} holds at the wrong times",
            "반복문은 조건이 참인 동안 돕니다. {the_loop}의 조건은 돌아야 할 때와 맞지 않습니다"
        ),
        _ if node.is_comparison() => tr!(
            language,
            "`{wrong}` is the wrong comparison: work out for which values this test must hold",
            "`{wrong}` 비교가 맞지 않습니다. 이 조건이 어떤 값에서 참이어야 하는지 따져 보세요"
        ),
        ("&&" | "and", ..) => tr!(
            language,
            "`{wrong}` needs both sides to hold, and here either one should be enough",
            "`{wrong}`는 양쪽이 모두 참이어야 하는데, 여기서는 한쪽만 참이어도 돼야 합니다"
        ),
        ("||" | "or", ..) => tr!(
            language,
            "`{wrong}` holds when either side does, and here both must",
            "`{wrong}`는 한쪽만 참이어도 참인데, 여기서는 양쪽이 모두 참이어야 합니다"
        ),
        ("&" | "|", ..) => tr!(
            language,
            "`{wrong}` works on bits, before the comparisons beside it; Python joins tests with a word",
            "`{wrong}`는 비트 연산이라 비교보다 먼저 계산됩니다. Python에서 조건을 이을 때는 영어 단어를 씁니다"
        ),
        ("/" | "/=", "//" | "//=", _) => tr!(
            language,
            "in Python `/` always gives a float, and a whole number is needed here",
            "Python의 `/`는 언제나 실수를 돌려줍니다. 여기에는 몫을 구하는 정수 나눗셈이 필요합니다"
        ),
        ("^", ..) => not_a_power(language),
        ("++", ..) | ("+=", "-=", _) => tr!(
            language,
            "this counts up, and it must count down",
            "여기서는 값을 늘리고 있는데, 줄여야 합니다"
        ),
        ("--", ..) | ("-=", "+=", _) => tr!(
            language,
            "this counts down, and it must count up",
            "여기서는 값을 줄이고 있는데, 늘려야 합니다"
        ),
        (_, "=", _) => tr!(
            language,
            "`{wrong}` builds on the old value, and here it must start afresh",
            "`{wrong}`는 이전 값에 이어서 계산하는데, 여기서는 새로 정해야 합니다"
        ),
        ("+", "-", _) => tr!(
            language,
            "in {subject}, {bound} is added where it must be taken away",
            "{subject}에서 {bound} 부분은 더하는 것이 아니라 빼야 합니다"
        ),
        ("-", "+", _) => tr!(
            language,
            "in {subject}, {bound} is taken away where it must be added",
            "{subject}에서 {bound} 부분은 빼는 것이 아니라 더해야 합니다"
        ),
        _ => tr!(
            language,
            "in {subject}, `{wrong}` is the wrong operation: work out what the value must be for a small input",
            "{subject}에서 `{wrong}` 연산이 맞지 않습니다. 작은 입력에서 값이 몇이어야 하는지 계산해 보세요"
        ),
    }
}
