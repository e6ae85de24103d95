//! Pieces of sentences that many rules use.

use crate::syntax::{Printed, Role};
use crate::words::{Words, words};

pub fn the_loop(of: Printed) -> Words {
    match of {
        Printed::Blanks => words!("the loop that prints blanks", "공백을 찍는 반복문"),
        Printed::Stars => words!("the loop that prints stars", "별을 찍는 반복문"),
        Printed::Rows => words!("the loop over the rows", "한 줄씩 출력하는 반복문"),
        Printed::Other => words!("this loop", "이 반복문"),
    }
}

/// What a number is for. In Korean it ends in a consonant, so that 이, 은 and 을 can follow.
pub fn subject(role: Role) -> Words {
    match role {
        Role::LoopStart { of, .. } => words! {
            "the first value of {it}",
            "{it}의 시작 값"; it = the_loop(of)
        },
        Role::LoopEnd { of, .. } => words! {
            "the limit of {it}",
            "{it}의 끝 값"; it = the_loop(of)
        },
        Role::LoopStep => words!("this loop's step", "반복할 때마다 더하는 값"),
        Role::Count(Printed::Blanks) => words!("the number of blanks", "공백의 개수를 정하는 식"),
        Role::Count(Printed::Stars) => words!("the number of stars", "별의 개수를 정하는 식"),
        Role::Count(_) => words!("the number of repeats", "반복 횟수를 정하는 식"),
        Role::ArraySize => words!("the array's size", "배열의 크기를 정하는 값"),
        Role::Index => words!("this index", "이 인덱스 값"),
        Role::Argument => words!("this argument", "함수에 넘기는 값"),
        Role::Comparison => words!("the value in this test", "조건에서 비교하는 값"),
        Role::Value => words!("this value", "이 값"),
    }
}
