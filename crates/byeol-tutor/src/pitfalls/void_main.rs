//! `void main`, which works in Visual Studio.

use crate::languages::with_int_main;
use crate::syntax::{Edit, Syntax, edit};

pub fn find(syntax: &Syntax) -> Option<Edit> {
    let patches = with_int_main(syntax)?;
    let edit = edit! { at patches[0].range.clone(), rarity 5, certain;
        "`void main` leaves the exit status to chance: write `int main`, and end it with `return 0;`",
        "`void main`은 종료 코드가 정해지지 않습니다. `int main`으로 바꾸고 마지막에 `return 0;`을 쓰세요"
    };
    Some(edit.with(patches))
}

#[cfg(test)]
crate::hints::examples! {
    whole("c", "\n«void» main() { return; }").crashing("") => "exit-status": "\nint main() { return 0; }";
}
