//! A width in a format, as in `%5s` or `{:>5}`, or a variable's name where only digits are read.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("typed-in-number", Sites::Literals, find);

fn find(context: &Context, literal: Node) -> Found {
    let text = literal.text();
    let sign = ["%", ":>", ":^"].iter().find(|&it| text.contains(it))?;
    let (_, rest) = text.split_once(sign)?;
    let (written, _) = rest.split_once(['s', 'c', '}'])?;
    require(!written.is_empty() && written.chars().all(char::is_alphanumeric))?;
    let start = literal.end() - rest.len();
    let width = start..start + written.len();
    let from = |name: &str| {
        let patches = (context.idioms.variable_width)(literal, sign, width.clone(), name)?;
        let edit = edit! { at width.clone(), rarity 10;
            "the width in this format is fixed, but it must change with `{name}`",
            "서식의 너비가 글자로 고정되어 있는데, `{name}`에 따라 달라져야 합니다"
        };
        Some(edit.with(patches))
    };
    let centred = |name: &str| {
        let odd = format!("2 * {name} - 1");
        let patches = (context.idioms.variable_width)(literal, sign, width.clone(), &odd)?;
        let is_printed = |it: &Node| it.argument_of().is_some_and(Node::is_a_print);
        let row = literal.and_ancestors().find(is_printed)?;
        let edit = edit! { at width.clone(), rarity 14;
            "this width is typed in, and must change with `{name}`; centring also pads the right, where the picture has no blanks",
            "너비가 고정되어 있는데, `{name}`에 따라 달라져야 합니다. 또 가운데 정렬은 그림에 없는 오른쪽 공백까지 채웁니다"
        };
        let strip = format!(".{}()", context.idioms.strip_end?);
        Some(edit.with(patches).surrounding(row, "", &strip))
    };
    let names = context.variables.numbers_at(literal).into_iter();
    let in_the_centre = names.clone().filter(|_| *sign == ":^").filter_map(centred);
    several(names.filter_map(from).chain(in_the_centre))
}

examples! {
    in_a_loop("py", "print(f'{s:^«9»}')") => "typed-in-number": "print(f'{s:^{2 * n - 1}}'.rstrip())";
    in_a_loop("c", "printf(\"%«5»s\", \"*\");") => "typed-in-number": "printf(\"%*s\", n, \"*\");";
    in_a_loop("py", "print(f'{s:>«5»}')") => "typed-in-number": "print(f'{s:>{n}}')";
}
