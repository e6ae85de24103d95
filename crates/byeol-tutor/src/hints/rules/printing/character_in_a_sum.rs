//! A character that is added to a number, which gives a number.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", BINARIES, find)
    .only_in(&[&CPP, &JAVA])
    .twins(Twins::All);

fn find(context: &Context, sum: Node) -> Found {
    let (left, _, right) = sum.operation_of("+")?;
    let character = [left, right]
        .into_iter()
        .find(|it| it.is(Kind::Character))?;
    require(context.is_number(character.other_side()?))?;
    let whole = sum
        .ancestors()
        .take_while(|it| it.is_sum())
        .last()
        .unwrap_or(sum);
    let is_joined = whole
        .within(Kind::Parentheses)
        .is_some_and(|it| it.outer_operator() == "+");
    // C++ adds a number to a string as a character.
    let shows_a_number = if context.syntax.grammar.is_strict {
        "+="
    } else {
        "<<"
    };
    require(
        is_joined || whole.outer_operator() == shows_a_number || whole.argument_of().is_some(),
    )?;
    let as_a_character = edit! { at whole, rarity 9;
        "a character plus a number is a number, so this prints a code; it must be turned back into a character",
        "문자에 수를 더하면 수가 되어서 문자 코드가 출력됩니다. 다시 문자로 바꿔야 합니다"
    };
    let as_a_text = edit! { at character, rarity 9;
        "single quotes make a character, whose code is added to the number; only a text is joined to it",
        "작은따옴표로 쓴 문자는 그 코드가 수에 더해집니다. 이어 붙이려면 문자열이어야 합니다"
    };
    let text = format!("\"{}\"", character.text().trim_matches('\''));
    let as_a_text = context
        .syntax
        .grammar
        .is_strict
        .then(|| as_a_text.becomes(text));
    several(
        [as_a_character.wrapping(whole, "(char)({})")]
            .into_iter()
            .chain(as_a_text),
    )
}

examples! {
    in_a_loop("java", "s = s + («'A' + i»);") => "wrong-printing": "s = s + ((char)('A' + i));";
    in_a_loop("cpp", "cout << «'A' + i»;") => "wrong-printing": "cout << (char)('A' + i);";
    in_a_loop("java", "System.out.print(i + «' '»);") => "wrong-printing": "System.out.print(i + \" \");";
}
