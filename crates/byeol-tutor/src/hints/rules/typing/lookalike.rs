//! What a word processor, a blog or a Korean keyboard makes of a plain character.

use super::unparsed::syntax_rule;
use crate::hints::rules::prelude::*;

#[rustfmt::skip]
const LOOKALIKES: &[(char, &str)] = &[
    ('“', "\""), ('”', "\""), ('‘', "'"), ('’', "'"), ('；', ";"), ('（', "("), ('）', ")"),
    ('\u{a0}', " "), ('\u{3000}', " "), ('\u{200b}', ""),
];

pub static RULE: Rule = syntax_rule(|context, _| {
    let plain = |(at, c): (usize, char)| {
        let &(_, plain) = LOOKALIKES.iter().find(|&&(typed, _)| typed == c)?;
        Some(Patch::new(at..at + c.len_utf8(), plain))
    };
    let patches = context.syntax.text.char_indices().filter_map(plain);
    let message = words! {
        "this only looks like the plain character, as happens in code copied from a page: type it again",
        "보기에는 같아도 보통 문자가 아닙니다. 웹이나 문서에서 복사하면 이렇게 되니 직접 다시 입력하세요"
    };
    Edit::at_each(5, message, patches)?.certain().alone()
});

examples! {
    in_a_loop("c", "puts(«“*”»);").refused("stray '\\342'") => "syntax": "puts(\"*\");";
}
