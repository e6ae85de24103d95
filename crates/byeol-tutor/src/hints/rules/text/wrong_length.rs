//! A text with a blank, a star or a line break too many or too few.

use super::drawn::Drawn;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find);

fn find(context: &Context, literal: Node) -> Found {
    let drawn = Drawn::at(context, literal).filter(|_| literal.is(Kind::Text))?;
    let mut edits = Vec::new();
    for (_, (range, _)) in drawn.open_pieces() {
        let rarity = if drawn.pieces.len() > 1 { 11 } else { 13 };
        edits.push(drawn.rewritten(rarity, range.clone(), ""));
    }
    let end = literal.end() - 1;
    let starts = drawn.pieces.iter().map(|(range, _)| range.start);
    let places = starts.chain([end]).enumerate();
    for (_, place) in places.filter(|&(at, _)| drawn.is_open(at)) {
        for added in drawn.cells().chain((place == end).then_some("\\n")) {
            let rarity = match added {
                " " => 12,
                // A blank that grows a cell of its own is no slip, but another method.
                _ if literal.content() == Some(" ") && added != "\\n" => 24,
                // A mark there may only make up for a count that is one short.
                _ if literal.content() == Some("\\n") && added != "\\n" => 22,
                _ => 14,
            };
            edits.push(drawn.rewritten(rarity, place..place, added));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "printf(«\"* \"»);") => "wrong-text": "printf(\"*\");";
    in_a_loop("c", "printf(«\"*\"»);") => "wrong-text": "printf(\"*\\n\");";
}
