//! Pieces of sentences that several families use.

use byeol_core::Language;

use crate::hints::syntax::{Node, Printed, Role};
use crate::words::{shortened, tr};

/// Code as a hint quotes it.
pub fn code(node: Node) -> String {
    format!("`{}`", shortened(node.text(), 32))
}

pub fn stores_where_it_must_compare(language: Language) -> String {
    tr!(
        language,
        "`=` stores a value and compares nothing; a test needs the sign that compares",
        "`=`는 비교가 아니라 대입입니다. 조건에는 같은지 비교하는 연산자를 써야 합니다"
    )
}

pub fn holds_one_character(language: Language) -> String {
    tr!(
        language,
        "single quotes must hold exactly one character, and a blank counts as one",
        "작은따옴표 안에는 문자가 꼭 하나만 있어야 합니다. 공백도 문자 하나입니다"
    )
}

pub fn ends_in_blanks(language: Language) -> String {
    tr!(
        language,
        "this row ends in blanks, which the judge does not allow: they must go before it is printed",
        "여기서 출력하는 문자열은 끝에 공백이 남아 있습니다. 출력하기 전에 오른쪽 공백을 없애야 합니다"
    )
}

pub fn not_a_power(language: Language) -> String {
    tr!(
        language,
        "`^` is not a power: it works on bits",
        "`^`는 거듭제곱이 아니라 비트 연산입니다"
    )
}

pub fn the_loop(of: Printed, language: Language) -> String {
    match of {
        Printed::Blanks => tr!(
            language,
            "the loop that prints blanks",
            "공백을 찍는 반복문"
        ),
        Printed::Stars => tr!(language, "the loop that prints stars", "별을 찍는 반복문"),
        Printed::Rows => tr!(
            language,
            "the loop over the rows",
            "한 줄씩 출력하는 반복문"
        ),
        Printed::Other => tr!(language, "this loop", "이 반복문"),
    }
}

/// What a number is for. In Korean it ends in a consonant, so that 이, 은 and 을 can follow.
pub fn subject(role: Role, language: Language) -> String {
    match role {
        Role::LoopStart { of, .. } => {
            let the_loop = the_loop(of, language);
            tr!(
                language,
                "the first value of {the_loop}",
                "{the_loop}의 시작 값"
            )
        }
        Role::LoopEnd { of, .. } => {
            let the_loop = the_loop(of, language);
            tr!(language, "the limit of {the_loop}", "{the_loop}의 끝 값")
        }
        Role::LoopStep => tr!(language, "this loop's step", "반복할 때마다 더하는 값"),
        Role::Count(Printed::Blanks) => {
            tr!(language, "the number of blanks", "공백의 개수를 정하는 식")
        }
        Role::Count(Printed::Stars) => {
            tr!(language, "the number of stars", "별의 개수를 정하는 식")
        }
        Role::Count(_) => tr!(language, "the number of repeats", "반복 횟수를 정하는 식"),
        Role::ArraySize => tr!(language, "the array's size", "배열의 크기를 정하는 값"),
        Role::Index => tr!(language, "this index", "이 인덱스 값"),
        Role::Argument => tr!(language, "this argument", "함수에 넘기는 값"),
        Role::Comparison => tr!(language, "the value in this test", "조건에서 비교하는 값"),
        Role::Value => tr!(language, "this value", "이 값"),
    }
}

/// A number that must grow by `by`, and what comes of its being wrong.
pub fn off_by(role: Role, by: i64, language: Language) -> String {
    let (subject, amount) = (subject(role, language), by.abs());
    let wrong = match by > 0 {
        true => tr!(
            language,
            "{subject} is too small by {amount}",
            "{subject}이 {amount}만큼 작습니다"
        ),
        false => tr!(
            language,
            "{subject} is too large by {amount}",
            "{subject}이 {amount}만큼 큽니다"
        ),
    };
    let result = match role {
        Role::LoopEnd { rises, .. } if rises == (by > 0) => tr!(
            language,
            ", so the loop stops too early",
            ". 그래서 반복이 일찍 끝납니다"
        ),
        Role::LoopEnd { .. } => tr!(
            language,
            ", so the loop goes on too long",
            ". 그래서 필요한 것보다 더 반복합니다"
        ),
        Role::LoopStart { rises, .. } if rises == (by > 0) => tr!(
            language,
            ", so the loop starts too early",
            ". 그래서 처음에 필요 없는 반복이 들어갑니다"
        ),
        Role::LoopStart { .. } => tr!(
            language,
            ", so the loop starts too late",
            ". 그래서 앞쪽 반복을 건너뜁니다"
        ),
        Role::Count(_) => tr!(
            language,
            "; work it out for the first row, and compare with the picture",
            ". 출력의 첫 줄에서 몇이 되는지 계산해 정답과 비교해 보세요"
        ),
        Role::Index => tr!(
            language,
            ", so it points beside the cell that you mean; indices count from 0",
            ". 그래서 옆 칸을 가리킵니다. 인덱스는 0부터 셉니다"
        ),
        Role::Argument => tr!(
            language,
            "; follow this call by hand for a small input, and compare with the picture",
            ". 작은 입력으로 이 호출을 손으로 따라가며 정답과 비교해 보세요"
        ),
        Role::Comparison => tr!(
            language,
            ", so the test holds at the wrong moment",
            ". 그래서 조건이 엉뚱한 때에 참이 됩니다"
        ),
        Role::ArraySize => tr!(
            language,
            "; compare it with the height and the width of the picture",
            ". 그림의 높이, 너비와 비교해 보세요"
        ),
        Role::LoopStep | Role::Value => tr!(
            language,
            "; work it out by hand for a small input",
            ". 작은 입력에서 몇이어야 하는지 손으로 계산해 보세요"
        ),
    };
    wrong + &result
}
