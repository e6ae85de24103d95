//! A compiler's warning that bears on the failure.

use crate::hints::rules::prelude::*;
use crate::languages::Warning;

pub static RULE: Rule = Rule::observation("compiler-warning", find);

fn find(context: &Context, _: Node) -> Found {
    let crashed = !context.failure.verdict.is_about_the_output();
    let remark = |&(line, warning): &(usize, Warning)| {
        let meaning = match warning {
            Warning::Uninitialised => words! {
                "a variable is read here before it has a value",
                "값을 넣지 않은 변수를 읽고 있습니다"
            },
            Warning::Format => words! {
                "a `%` in this format does not fit the value that is given for it",
                "서식의 `%`와 거기에 넘긴 값의 자료형이 맞지 않습니다"
            },
            Warning::NumberForAddress => words! {
                "a character or a number is mixed up with a string or an address here",
                "문자나 수를 문자열이나 주소와 혼동하고 있습니다"
            },
            Warning::SeveralCharacters => words! {
                "single quotes hold more than one character here",
                "작은따옴표 안에 글자가 둘 이상 들어 있습니다"
            },
            Warning::MisleadingIndent => words! {
                "this covers only one statement, though the next is indented as if it belonged too",
                "들여쓰기와 달리 문장 하나에만 적용됩니다"
            },
            Warning::DivisionByZero if crashed => words! {
                "this divides by zero",
                "0으로 나누고 있습니다"
            },
            Warning::EndlessRecursion if crashed => words! {
                "this function calls itself on every path",
                "이 함수는 어떤 경우에도 자기 자신을 부릅니다"
            },
            _ => return None,
        };
        let message = words! {
            "the compiler warns that {meaning}",
            "컴파일러의 경고입니다. {meaning}"; meaning
        };
        Some(Edit::remark(context.syntax.line(line)?, message))
    };
    several(context.failure.warnings.iter().filter_map(remark).take(2))
}

#[test]
fn a_warning_of_a_crash_is_not_shown_for_a_wrong_picture() {
    let mut wrong = in_a_loop("c", "«printf(\"%d\", s);»");
    let report = "Main.c:2:1: warning: [-Wdiv-by-zero]\nMain.c:4:1: warning: [-Wformat=]";
    wrong.failure.warnings = C.read(report).warnings();
    wrong.is_observed_as("compiler-warning", "does not fit the value");
}
