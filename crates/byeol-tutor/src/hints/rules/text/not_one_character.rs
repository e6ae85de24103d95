//! Single quotes round nothing, or round two characters.

use super::drawn::Drawn;
use crate::hints::rules::prelude::*;
use crate::hints::rules::typing::unparsed::is_refused;

pub static RULE: Rule = Rule::guess("wrong-quotes", Sites::Literals, |context, literal| {
    let drawn = Drawn::at(context, literal)?;
    require(drawn.is_overfull() && drawn.pieces.len() == 2)?;
    let without = |(range, _)| Edit::new(9, literal, message()).removing(range);
    several(drawn.pieces.into_iter().map(without))
});

pub static REFUSED: Rule = Rule::repair("syntax", Sites::Source, on_the_blamed_line)
    .when(|it| is_refused(it) && it.syntax.grammar.is_typed);

fn message() -> Words {
    words! {
        "single quotes must hold exactly one character, and a blank counts as one",
        "작은따옴표 안에는 문자가 꼭 하나만 있어야 합니다. 공백도 문자 하나입니다"
    }
}

fn on_the_blamed_line(context: &Context, source: Node) -> Found {
    let (line, text) = (context.blamed_line()?, &source.syntax.text);
    let quotes = Vec::from_iter(line.filter(|&at| text.as_bytes()[at] == b'\''));
    let mut edits = Vec::new();
    for &[open, close] in quotes.as_chunks().0 {
        let edit = |rarity, meant: &str| {
            Edit::new(rarity, open..close + 1, message()).becomes(format!("'{meant}'"))
        };
        match Vec::from_iter(text[open + 1..close].chars())[..] {
            [] if source.ends_a_row() => edits.push(edit(6, " ").certain()),
            [] => edits.extend([edit(6, " "), edit(7, "\\n")]),
            [one, other] if one != '\\' => edits.extend(
                [one, other].map(|it| edit(if it == ' ' { 9 } else { 8 }, &it.to_string())),
            ),
            _ => {}
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "putchar(«''»);").refused("empty character constant") => "syntax": "putchar('\\n');";
    in_a_loop("cpp", "cout << «'* '»;") => "wrong-quotes": "cout << '*';";
    in_a_loop("java", "char c = «''»;").refused("empty literal") => "syntax": "char c = ' ';";
    in_a_loop("java", "char c = «'* '»;").refused("unclosed literal") => "syntax": "char c = '*';";
}
