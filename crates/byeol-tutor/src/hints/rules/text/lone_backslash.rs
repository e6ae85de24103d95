//! A backslash of the picture that is typed once, and so escapes the blank after it.

use super::drawn::pieces;
use crate::hints::rules::prelude::*;

/// Java's compiler refuses it.
pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find)
    .only_in(&[&C, &CPP, &JAVA, &JAVASCRIPT])
    .when(|it| it.answer().uses(b'\\'))
    .twins(Twins::All)
    .also(AsRepair {
        when: |it| it.failure.is_unbuilt(),
        keep: |_, edit| Some(edit),
    });

fn find(_: &Context, literal: Node) -> Found {
    let lone = pieces(literal)?.into_iter().filter(|it| it.1 == "\\ ");
    let message = words! {
        "a backslash starts an escape such as `\\n`, so one that is to be printed must be typed twice",
        "역슬래시는 `\\n` 같은 특수 문자의 시작입니다. 역슬래시 자체를 찍으려면 두 번 써야 합니다"
    };
    Edit::at_each(5, message, lone.map(|it| Patch::new(it.0, "\\\\ ")))?
        .certain()
        .alone()
}
