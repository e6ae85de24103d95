//! A single star or blank before or after the loops that print the rest of a row.

use super::statement::printing;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", Sites::Source, find).that(Effect::Adds);

const MAX_STATEMENTS: usize = 16;

fn find(context: &Context, source: Node) -> Found {
    require(context.answer().ink().is_some())?;
    let star = context.marks.first()?;
    let is_in_a_row = |&it: &Node| {
        let is_plain = it.is_statement() && !matches!(it.kind(), Kind::Block | Kind::Declaration);
        let may_print = || it.prints() || it.has(Kind::Call) || it.mentions("+=");
        is_plain && layout::has_room(it) && it.enclosing_loop().is_some() && may_print()
    };
    let mut edits = Vec::new();
    for statement in source.all().filter(is_in_a_row).take(MAX_STATEMENTS) {
        let mut add = |text: &str, place: fn(Node, &str) -> Patch, message: Words| {
            let patch = printing(context, statement, text).map(|it| place(statement, &it));
            edits.extend(patch.map(|it| Edit::new(23, statement.first_line(), message).with([it])));
        };
        let star_before = words! {
            "the picture has one `{star}` just before what this prints, and nothing prints it",
            "이 코드가 찍는 것 바로 앞에 `{star}` 하나가 있어야 하는데, 그것을 찍는 코드가 없습니다"
        };
        let blank_before = words! {
            "the picture has one blank just before what this prints, and nothing prints it",
            "이 코드가 찍는 것 바로 앞에 공백이 하나 있어야 하는데, 그것을 찍는 코드가 없습니다"
        };
        add(star, layout::before, star_before);
        add(" ", layout::before, blank_before);
        if statement.next_part().is_none() && !statement.ends_a_row() {
            let star_after = words! {
                "the row ends in one more `{star}` after this, and nothing prints it",
                "이 코드 뒤에 `{star}` 하나를 더 찍어야 줄이 끝나는데, 그것을 찍는 코드가 없습니다"
            };
            add(star, layout::after, star_after.clone());
            add(&format!("{star}\\n"), layout::after, star_after);
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "«pad(i);»") => "missing-statement": "printf(\"*\");\n  pad(i);";
}
