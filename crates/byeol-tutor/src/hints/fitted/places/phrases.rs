//! Naming a few printed characters.

use crate::words::{Words, words};

/// `written` is as between quotes. In Korean it ends in a consonant, so that 이 and 을 can follow.
pub fn named(written: &str) -> Words {
    let count = written.len();
    match written {
        " " => words!("a blank", "공백"),
        "\\t" | "\t" => words!("a tab", "탭"),
        "\\n" => words!("a line break", "줄바꿈"),
        _ if written.bytes().all(|it| it == b' ') => words!("{count} blanks", "공백 {count}칸"),
        _ => words!("`{written}`", "`{written}` 모양"),
    }
}
