//! A branch or a loop that has nothing to do, where it should print.

use super::statement::{printing, printing_a_row};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", CONTROLS, find).that(Effect::Adds);

fn find(context: &Context, control: Node) -> Found {
    filled(control, "")?;
    let mut texts = vec![" ".to_owned(), "\\n".to_owned()];
    for mark in &context.marks {
        texts.extend(["{} ", " {}", "{}\\n", "{}"].map(|form| form.replace("{}", mark)));
    }
    let function = control.enclosing(Kind::Function);
    let around = function.unwrap_or(context.syntax.root());
    let cells = texts.iter().filter_map(|it| printing(context, around, it));
    let item = control.field("name left declarator");
    let item = item.filter(|_| control.is(Kind::ForEach));
    let statements = cells.chain(item.map(|it| printing_a_row(context, it.text())));
    let braces = control
        .body()
        .filter(|it| it.starts_its_line() && it.text().starts_with('{'));
    let edit = edit! { at braces.unwrap_or(control).first_line(), rarity 16;
        "something must be printed in this part, and it prints nothing",
        "이 부분에서 출력해야 하는 것이 있는데, 출력하는 코드가 없습니다"
    };
    let adding = |statement: String| Some(edit.clone().with(filled(control, &statement)?));
    statements.map(adding).collect()
}

/// None unless the body is empty, only leaves, or is by its indent the code that follows.
fn filled(control: Node, added: &str) -> Option<Vec<Patch>> {
    let body = control.body()?;
    let leaves = |it: Node| it.is(Kind::Return) || it.all().any(|it| it.calls("exit quit"));
    let is_outdented = body.starts_its_line() && body.indent().len() < control.indent().len();
    match body.statements()[..] {
        [] => layout::appended(body, added),
        [only] if layout::has_room(only) && leaves(only) && !only.prints() => {
            Some(vec![layout::before(only, added)])
        }
        [only] if only == body && is_outdented => {
            let level = layout::level(body.syntax);
            let line = format!("{}{level}{added}\n", control.indent());
            // The whole statement changes, since it now ends sooner.
            let outer = control.ancestors().find(|&it| layout::has_room(it))?;
            let changed = outer.start()..body.syntax.line_at(body.start()).start;
            Some(Patch::around(changed, "", &line).into())
        }
        _ => None,
    }
}

examples! {
    in_a_loop("java", "«if (i > 0) {»\n  } else System.out.print(\" \");")
        => "missing-statement": "if (i > 0) {\n    System.out.print(\"*\");\n  } else System.out.print(\" \");";
}
