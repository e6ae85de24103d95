//! A text with a blank, a star or a line break too many or too few.

use super::drawn::{Drawn, name};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find);

fn find(context: &Context, literal: Node) -> Found {
    let drawn = Drawn::at(context, literal).filter(|_| literal.is(Kind::Text))?;
    let mut edits = Vec::new();
    for (_, (range, piece)) in drawn.open_pieces() {
        let rarity = if drawn.pieces.len() > 1 { 11 } else { 13 };
        let message = words! {
            "this text has {found} too many, which is printed each time",
            "이 문자열에 {found}이 하나 더 들어 있어서 그대로 함께 찍힙니다"; found = name(piece)
        };
        let shorter = literal.content().unwrap_or_default().replacen(
            &context.syntax.text[range.clone()],
            "",
            1,
        );
        let rarity = rarity + for_another_text(context, literal, &shorter);
        edits.push(drawn.edit(rarity, message).removing(range.clone()));
    }
    let end = literal.end() - 1;
    let starts = drawn.pieces.iter().map(|(range, _)| range.start);
    let places = starts.chain([end]).enumerate();
    for (_, place) in places.filter(|&(at, _)| drawn.is_open(at)) {
        for added in drawn.cells().chain((place == end).then_some("\\n")) {
            let message = words! {
                "this text lacks {due}: compare it with the picture, one character at a time",
                "이 문자열에 {due}이 하나 모자랍니다. 정답과 한 글자씩 비교해 보세요"; due = name(added)
            };
            let rarity = match added {
                " " => 12,
                // A blank that grows a cell of its own is no slip, but another method.
                _ if literal.content() == Some(" ") && added != "\\n" => 24,
                // A mark there may only make up for a count that is one short.
                _ if literal.content() == Some("\\n") && added != "\\n" => 22,
                _ => 14,
            };
            let longer = literal.content().unwrap_or_default().to_owned() + added;
            let edit = drawn.edit(
                rarity + for_another_text(context, literal, &longer),
                message,
            );
            edits.push(edit.with([Patch::insert(place, added)]));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "printf(«\"* \"»);") => "wrong-text": "printf(\"*\");";
    in_a_loop("c", "printf(«\"*\"»);") => "wrong-text": "printf(\"*\\n\");";
}
