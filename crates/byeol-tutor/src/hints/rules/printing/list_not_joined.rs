//! A list that is printed with brackets, commas or blanks between its items.

use super::keywords::{printed_row, printed_values};
use crate::hints::rules::prelude::*;

const SEPARATORS: [&str; 5] = ["", "\\n", " ", "\\t", ", "];

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, |context, call| {
    let list = printed_row(call).filter(|it| it.is_name_or_cell() || it.called_function().is_some())?;
    let starts_as_a_text = |(name, value): (Node, Node)| name.text() == list.text() && value.is(Kind::Text);
    require(!context.syntax.nodes().filter_map(Node::store).any(starts_as_a_text))?;
    let form = context.idioms.joined?;
    let edit = edit! { at list, rarity 11;
        "this prints a list with its brackets and commas; its items must be joined into one text first",
        "리스트를 그대로 출력하면 괄호와 쉼표까지 나옵니다. 먼저 하나의 문자열로 이어야 합니다"
    };
    let mut forms = SEPARATORS.map(|it| form.replace("SEPARATOR", &format!("\"{it}\"")));
    // Python joins only texts, and spreads any values.
    if context.syntax.grammar.multiplies_texts {
        forms[2] = "*{}".to_owned();
        for (form, separator) in forms.iter_mut().zip(SEPARATORS).skip(3) {
            *form = format!("*{{}}, sep=\"{separator}\"");
        }
    }
    several(forms.map(|form| edit.clone().wrapping(list, &form)))
})
.twins(Twins::SameChange);

/// `print(*row)`, where the row also ends in blanks.
pub static SPREAD: Rule = Rule::guess("wrong-printing", Sites::Of(Kind::Spread), spread);

pub static WITH_COMMAS: Rule = Rule::guess("wrong-printing", CALLS, |_, call| {
    require(call.calls("join") && call.arguments().is_empty())?;
    let edit = edit! { at call.callee()?.start()..call.end(), rarity 7;
        "with no argument, `join` puts a comma between the items",
        "`join`에 아무것도 주지 않으면 사이에 쉼표가 들어갑니다"
    };
    several(SEPARATORS.map(|it| {
        edit.clone()
            .with([Patch::insert(call.end() - 1, format!("'{it}'"))])
    }))
})
.only_in(&[&JAVASCRIPT]);

/// A list that is added to a text.
pub static IN_A_SUM: Rule = Rule::guess("wrong-printing", ANYWHERE, |context, list| {
    let is_a_list = |it: Node| it.is(Kind::List) || it.calls("split reverse map fill");
    let mut stores = context.syntax.nodes().filter_map(Node::store);
    require(is_among(list.outer_operator(), "+ +=") && !list.is_sign())?;
    require(is_a_list(list) || (list.is(Kind::Name) && stores.any(|(name, value)| name.text() == list.text() && is_a_list(value))))?;
    let edit = edit! { at list, rarity 9;
        "an array that is added to a text gets a comma between its items; they must be joined into one text first",
        "배열을 문자열에 더하면 값 사이에 쉼표가 들어갑니다. 먼저 하나의 문자열로 이어야 합니다"
    };
    several(SEPARATORS.map(|it| edit.clone().surrounding(list, "", &format!(".join('{it}')"))))
})
.only_in(&[&JAVASCRIPT]);

fn spread(context: &Context, spread: Node) -> Found {
    require(printed_values(spread.argument_of()?)?.len() == 1)?;
    let form = context.idioms.joined?.replace("SEPARATOR", "\"\"");
    let joined = form.replace("{}", spread.first()?.text());
    let strip = context.idioms.strip_end?;
    let edit = edit! { at spread, rarity 16;
        "this prints a blank between the cells, and the blanks at the row's end too: join the cells into one text, and take those off",
        "칸 사이마다 공백이 들어가고, 줄 끝의 공백도 그대로 찍힙니다. 문자열 하나로 이은 뒤 오른쪽 공백을 없애야 합니다"
    };
    edit.becomes(format!("{joined}.{strip}()")).alone()
}

examples! {
    in_a_loop("js", "const low = top.reverse(); f(top + «low»);") => "wrong-printing": "const low = top.reverse(); f(top + low.join(''));";
    in_a_loop("js", "console.log(«row»);") => "wrong-printing": "console.log(row.join(\"\"));";
    in_a_loop("py", "print(«*row»)") => "wrong-printing": "print(\"\".join(row).rstrip())";
    in_a_loop("js", "f(row.«join()»);") => "wrong-printing": "f(row.join(''));";
}
