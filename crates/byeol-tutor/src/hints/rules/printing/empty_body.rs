//! A branch or a loop that has nothing to do, where it should print.

use super::statement::{printing, printing_a_row};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", CONTROLS, find).that(Effect::Adds);

fn find(context: &Context, control: Node) -> Found {
    filled(control, "")?;
    let with_marks = context.marks.iter().flat_map(|it| {
        [
            format!("{it} "),
            format!(" {it}"),
            format!("{it}\\n"),
            it.clone(),
        ]
    });
    let texts = [" ", "\\n"].map(String::from).into_iter().chain(with_marks);
    let around = control
        .enclosing(Kind::Function)
        .unwrap_or(context.syntax.root());
    let item = control
        .field("name left declarator")
        .filter(|_| control.is(Kind::ForEach));
    let cells = texts.filter_map(|text| printing(context, around, &text));
    let statements = cells.chain(item.map(|it| printing_a_row(context, it.text())));
    let edit = edit! { at control.first_line(), rarity 16;
        "something must be printed in this part, and it prints nothing",
        "이 부분에서 출력해야 하는 것이 있는데, 출력하는 코드가 없습니다"
    };
    statements
        .map(|it| Some(edit.clone().with(filled(control, &it)?)))
        .collect()
}

/// None unless the body is empty, only leaves, or is by its indent the code that follows.
fn filled(control: Node, added: &str) -> Option<Vec<Patch>> {
    let body = control.body()?;
    let leaves = |it: Node| it.is(Kind::Return) || it.all().any(|it| it.calls("exit quit"));
    match body.statements()[..] {
        [] => layout::appended(body, added),
        [only] if layout::has_room(only) && leaves(only) && !only.prints() => {
            Some(vec![layout::before(only, added)])
        }
        [only]
            if only == body
                && only.starts_its_line()
                && only.indent().len() < control.indent().len() =>
        {
            let text = format!(
                "{}{}{added}\n",
                control.indent(),
                layout::level(body.syntax)
            );
            // The whole statement changes, since it now ends sooner.
            let outer = control.ancestors().find(|&it| layout::has_room(it))?;
            Some(
                Patch::around(
                    outer.start()..body.syntax.line_at(body.start()).start,
                    "",
                    &text,
                )
                .into(),
            )
        }
        _ => None,
    }
}

examples! {
    in_a_loop("java", "«if (i > 0) {»\n  } else System.out.print(\" \");")
        => "missing-statement": "if (i > 0) {\n    System.out.print(\"*\");\n  } else System.out.print(\" \");";
}
