//! One character of a text where another belongs, or two in the wrong order.

use super::drawn::{Drawn, name};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find);

fn find(context: &Context, literal: Node) -> Found {
    let (drawn, mut edits) = (
        Drawn::at(context, literal).filter(|it| !it.is_overfull())?,
        Vec::new(),
    );
    for (at, (range, piece)) in drawn.open_pieces() {
        let is_foreign = *piece != "\\n"
            && drawn.cells().all(|it| it != *piece)
            && !drawn.is_in_the_answer(piece);
        // A sign such as ★, which the answer never has, is wrong wherever it is printed.
        let literals = context
            .syntax
            .nodes()
            .take_while(|_| is_foreign && !piece.is_ascii());
        let texts = literals
            .filter(|&it| context.is_drawn(it))
            .filter_map(|it| Drawn::at(context, it));
        let alike = texts
            .flat_map(|it| it.pieces)
            .filter(|it| it.1 == *piece && it.0 != *range);
        let alike = Vec::from_iter(alike.map(|(range, _)| range));
        let is_repeated = alike
            .iter()
            .any(|it| (literal.start()..range.start).contains(&it.start));
        for other in drawn.cells().chain(["\\n"]).filter(|_| !is_repeated) {
            let rarity = match [*piece, other].contains(&"\\n") {
                true => 15,
                false if is_foreign => 9,
                false => 13,
            };
            let edit = drawn.edit(rarity, words! {
                "this text has {found} where the picture has {due}",
                "여기에 {found}이 들어 있는데, 그 자리에는 {due}이 와야 합니다"; found = name(piece), due = name(other)
            });
            let elsewhere = alike.iter().map(|it| Patch::new(it.clone(), other));
            edits.push(edit.replacing(range.clone(), other).everywhere(elsewhere));
        }
        if let Some((next_range, next)) = drawn.pieces.get(at + 1) {
            let edit = drawn.edit(
                15,
                words! {
                    "two characters of this text are in the wrong order",
                    "이 문자열에서 글자 두 개의 순서가 바뀌었습니다"
                },
            );
            edits.push(edit.replacing(range.start..next_range.end, format!("{next}{piece}")));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print(«'★ ★'»)\n    print('★')") => "wrong-text": "print('* *')\n    print('*')";
    in_a_loop("c", "printf(«\"* \"»);") => "wrong-text": "printf(\" *\");";
}
