//! `/n` for a line break, or `/t` for a tab.

use super::difference::named;
use super::drawn::{Drawn, MISTYPED_ESCAPES, Piece};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, |context, literal| {
    let drawn = Drawn::at(context, literal)?;
    let escaped = |(range, typed): &Piece| {
        let meant = typed.replace('/', "\\");
        let message = words! {
            "`{typed}` is not {what}: that is written with a backslash",
            "{what}은 슬래시(/)가 아니라 역슬래시(\\, 한글 자판의 ₩)로 씁니다"; what = named(&meant)
        };
        drawn
            .edit(5, message)
            .certain()
            .replacing(range.clone(), meant)
    };
    let slashes = drawn
        .pieces
        .iter()
        .filter(|it| MISTYPED_ESCAPES.contains(&it.1));
    several(slashes.map(escaped))
})
.twins(Twins::All);

examples! {
    in_a_loop("c", "printf(«\"*/n\"»);") => "wrong-text": "printf(\"*\\n\");";
    in_a_loop("c", "printf(«\"%d/t\"», i);") => "wrong-text": "printf(\"%d\\t\", i);";
    in_a_loop("cpp", "cout << «'/n'»;") => "wrong-text": "cout << '\\n';";
}
