//! `/n` for a line break.

use super::drawn::Drawn;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, |context, literal| {
    let drawn = Drawn::at(context, literal)?;
    let message = words! {
        "`/n` is no line break: that is written with a backslash",
        "줄바꿈은 슬래시(/)가 아니라 역슬래시(\\, 한글 자판의 ₩)로 씁니다"
    };
    let edit = drawn.edit(5, message).certain();
    let slashes = drawn.pieces.into_iter().filter(|&(_, it)| it == "/n");
    several(slashes.map(|(range, _)| edit.clone().replacing(range, "\\n")))
})
.twins(Twins::All);

examples! {
    in_a_loop("c", "printf(«\"*/n\"»);") => "wrong-text": "printf(\"*\\n\");";
    in_a_loop("cpp", "cout << «'/n'»;") => "wrong-text": "cout << '\\n';";
}
