//! The alphabet or the digits, typed out with one missing or out of place.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-text", Sites::Literals, find);

const SHORTEST: usize = 6;

fn find(_: &Context, literal: Node) -> Found {
    let text = literal.content().filter(|it| it.len() >= SHORTEST)?;
    let letters = text.as_bytes();
    let (first, last) = (letters[0], *letters.iter().max()?);
    require(
        (first..=last)
            .chain(text.bytes())
            .all(|it| it.is_ascii_alphanumeric()),
    )?;
    let breaks = Vec::from_iter(letters.windows(2).filter(|it| it[1] != it[0] + 1));
    require(breaks.len() * 3 <= letters.len())?;
    let [one, next] = [0, 1].map(|at| breaks.first().map(|it| char::from(it[at])));
    let (one, next) = (one?, next?);
    let edit = edit! { at literal, rarity 9;
        "in this text `{one}` is followed by `{next}`, and the picture has them all in their order",
        "이 문자열에서는 `{one}` 다음에 `{next}` 글자가 오는데, 그림에는 글자가 빠짐없이 차례대로 나옵니다"
    };
    let whole = String::from_iter((first..=last).map(char::from));
    edit.becomes(literal.text().replace(text, &whole)).alone()
}

examples! {
    in_a_loop("c", "char abc[] = «\"ABCDFGH\"»;") => "wrong-text": "char abc[] = \"ABCDEFGH\";";
    in_a_loop("py", "digits = «'0123546789'»") => "wrong-text": "digits = '0123456789'";
}
