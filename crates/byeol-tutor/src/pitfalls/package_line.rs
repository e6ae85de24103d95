//! The `package` line that Eclipse writes.

use crate::syntax::{Edit, Kind, Syntax, edit, layout};

pub fn find(syntax: &Syntax) -> Option<Edit> {
    let line = syntax.of_kind(Kind::Package).next()?;
    let edit = edit! { at line, rarity 4, certain;
        "the judge runs a class Main that is in no package: delete that line",
        "채점기는 패키지에 속하지 않은 Main 클래스를 실행합니다. 그 줄을 지우세요"
    };
    Some(edit.with([layout::removal(line)]))
}

#[cfg(test)]
crate::hints::examples! {
    whole("java", "«package a;»\nclass Main {}").crashing("Error: Could not find or load main class Main")
        => "class-name": "class Main {}";
}
