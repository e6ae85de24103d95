//! One character of a text where another belongs, or two in the wrong order.

use std::ops::Range;

use super::difference::named;
use super::drawn::Drawn;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find);

fn find(context: &Context, literal: Node) -> Found {
    let drawn = Drawn::at(context, literal).filter(|it| !it.is_overfull())?;
    let mut edits = Vec::new();
    for (at, &(ref range, piece)) in drawn.open_pieces() {
        let is_a_cell = drawn.cells().any(|it| it == piece);
        let is_foreign = piece != "\\n" && !is_a_cell && !drawn.is_in_the_answer(piece);
        // A sign such as ★, which the answer never has, is wrong wherever it is printed.
        let mut alike = Vec::new();
        if is_foreign && !piece.is_ascii() {
            alike.extend(places_of(context, piece).filter(|it| it != range));
        }
        let earlier = literal.start()..range.start;
        let is_repeated = alike.iter().any(|it| earlier.contains(&it.start));
        for other in drawn.cells().chain(["\\n"]).filter(|_| !is_repeated) {
            let rarity = match [piece, other].contains(&"\\n") {
                true => 15,
                false if is_foreign => 9,
                false => 13,
            };
            let message = words! {
                "this text has {found} where the picture has {due}",
                "여기에 {found}이 들어 있는데, 그 자리에는 {due}이 와야 합니다"; found = named(piece), due = named(other)
            };
            let rarity = rarity + for_another_text(context, literal, other);
            let edit = drawn.edit(rarity, message).replacing(range.clone(), other);
            edits.push(edit.everywhere(alike.iter().map(|it| Patch::new(it.clone(), other))));
        }
        if let Some((next_range, next)) = drawn.pieces.get(at + 1) {
            let both = range.start..next_range.end;
            edits.push(drawn.rewritten(15, both, &format!("{next}{piece}")));
        }
    }
    Some(edits)
}

/// Wherever a text of the picture has this piece.
fn places_of<'a>(context: &'a Context, piece: &'a str) -> impl Iterator<Item = Range<usize>> {
    let literals = context.syntax.nodes().filter(|&it| context.is_drawn(it));
    let texts = literals.filter_map(|it| Drawn::at(context, it));
    let pieces = texts.flat_map(|it| it.pieces);
    pieces.filter_map(move |(range, text)| (text == piece).then_some(range))
}

examples! {
    in_a_loop("py", "print(«'★ ★'»)\n    print('★')") => "wrong-text": "print('* *')\n    print('*')";
    in_a_loop("c", "printf(«\"* \"»);") => "wrong-text": "printf(\" *\");";
}
