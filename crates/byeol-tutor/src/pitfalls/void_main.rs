//! `void main`, which works in Visual Studio.

use crate::languages::with_int_main;
use crate::syntax::{Edit, Syntax};
use crate::words::words;

pub fn find(syntax: &Syntax) -> Option<Edit> {
    let patches = with_int_main(syntax)?;
    let message = words! {
        "`void main` leaves the exit status to chance: write `int main`, and end it with `return 0;`",
        "`void main`은 종료 코드가 정해지지 않습니다. `int main`으로 바꾸고 마지막에 `return 0;`을 쓰세요"
    };
    Some(
        Edit::new(5, patches[0].range.clone(), message)
            .with(patches)
            .certain(),
    )
}

#[cfg(test)]
use crate::hints::{examples, testing::*};
#[cfg(test)]
examples! {
    whole("c", "\n«void» main() { return; }").crashing("") => "exit-status": "\nint main() { return 0; }";
}
