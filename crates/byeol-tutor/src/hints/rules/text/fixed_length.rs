//! Blanks or stars that are typed out, where their number must grow.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("typed-in-number", Sites::Literals, find);

fn find(context: &Context, literal: Node) -> Found {
    require(literal.is(Kind::Text) && is_among(literal.outer_operator(), "+ <<"))?;
    let inner = literal.text().trim_matches(['"', '\'']);
    let mut cells = context.marks.iter().map(String::as_str).chain([" "]);
    let cell = cells.find(|cell| !inner.is_empty() && inner.replace(cell, "").is_empty())?;
    let (shown, by) = (literal.shown(), context.idioms.divided_by);
    let mut edits = Vec::new();
    for (rarity, name) in (19..22).zip(context.variables.numbers_at(literal)) {
        let counts = [name, &format!("{name} {by} 3"), &format!("{name} {by} 2")];
        for count in &counts[..if inner.len() > 1 { 3 } else { 1 }] {
            let edit = edit! { at literal, rarity rarity;
                "{shown} is always this long, but here the length must change with `{name}`",
                "{shown} 부분은 길이가 언제나 같은데, 여기서는 `{name}`에 따라 길이가 달라져야 합니다"
            };
            edits.extend((context.idioms.repeated)(cell, count).map(|it| edit.becomes(it)));
        }
    }
    // A hole is as wide as the copies beside it.
    let joined = literal
        .ancestors()
        .take_while(|it| it.operator() == "+")
        .last();
    let beside = joined.and_then(|it| {
        it.all_of(Kind::Name)
            .find(|&it| it.is_in(Kind::Binary) && !context.is_number(it))
    });
    if let Some(name) = beside.map(Node::text) {
        let edit = edit! { at literal, rarity 18;
            "{shown} is always this long, but here it must be as long as `{name}`",
            "{shown} 부분은 길이가 언제나 같은데, 여기서는 `{name}`만큼 길어야 합니다"
        };
        let count = context.idioms.length_of.replace("{}", name);
        edits.extend((context.idioms.repeated)(cell, &count).map(|it| edit.becomes(it)));
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print(row + «' '» + row)") => "typed-in-number": "print(row + \" \" * len(row) + row)";
    in_a_loop("py", "print(«'   '» + row)") => "typed-in-number": "print(\" \" * (n // 3) + row)";
}
