//! A `\b` that is meant to take the last separator back.

use super::drawn::pieces;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find)
    .naming_a_trap()
    .twins(Twins::All);

fn find(context: &Context, literal: Node) -> Found {
    let pieces = pieces(literal).filter(|_| !context.answer().uses(8))?;
    let first = pieces.iter().position(|it| it.1 == "\\b")?;
    let wipes = pieces[first..]
        .iter()
        .take_while(|it| [" ", "\\b"].contains(&it.1));
    let gone = pieces[first].0.start..wipes.clone().last()?.0.end;
    let edit = edit! { at gone.clone(), rarity 5, certain;
        "`\\b` only moves the cursor on a screen; the judge gets it as one more character, and still gets the one before it",
        "`\\b`는 화면의 커서만 옮깁니다. 채점기에는 앞 글자가 그대로 가고, `\\b`도 한 글자로 들어갑니다"
    };
    let is_all =
        wipes.count() == pieces.len() && literal.argument_of().is_some_and(Node::is_a_print);
    match is_all {
        true => edit.with([layout::deletion(literal.statement()?)]).alone(),
        false => edit.removing(gone).alone(),
    }
}

examples! {
    in_a_loop("c", "printf(\"«\\b »\\n\");") => "wrong-text": "printf(\"\\n\");";
    in_a_loop("c", "f(); putchar('«\\b»');") => "wrong-text": "f(); ";
}
