//! A branch or a loop that has nothing to do, where it should print.

use super::statement::{printing, printing_a_row};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", CONTROLS, find).that(Effect::Adds);

/// Python refuses a block with nothing in it.
pub static AT_THE_END: Rule = Rule::repair("missing-statement", Sites::Source, at_the_end)
    .when(|it| it.complains(Cause::Indentation));

fn find(context: &Context, control: Node) -> Found {
    filled(control, "")?;
    let mut texts = vec![" ".to_owned(), "\\n".to_owned()];
    for mark in &context.marks {
        texts.extend(["{}\\n", "{}", "{} ", " {}"].map(|form| form.replace("{}", mark)));
    }
    let function = control.enclosing(Kind::Function);
    let around = function.unwrap_or(context.syntax.root());
    // The text that the rest is gathered in may be out of reach here.
    let prints = around.all().find(|it| it.is_a_print());
    let models = [around].into_iter().chain(prints);
    let cells = models.flat_map(|code| {
        texts
            .iter()
            .filter_map(move |it| printing(context, code, it))
    });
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

fn at_the_end(context: &Context, source: Node) -> Found {
    let syntax = context.syntax;
    let colon = source.tokens_spelt(":").last()?;
    let control = colon
        .parent()
        .filter(|_| syntax.text[colon.end()..].trim().is_empty())?;
    let is_idle = |name: &Node| syntax.calls(name.text()).next().is_none();
    let functions = syntax
        .of_kind(Kind::Function)
        .filter_map(Node::declared_name);
    let calls = functions
        .filter(is_idle)
        .map(|it| format!("{}()", it.text()));
    let item = control
        .counter()
        .map(|it| printing_a_row(context, it.text()));
    let edit = edit! { at control.first_line(), rarity 8;
        "this line opens a block, and the source ends before anything is in it",
        "이 줄에서 블록이 시작되는데, 그 안에 아무것도 없이 코드가 끝납니다"
    };
    let indent = format!("\n{}{}", control.indent(), layout::level(syntax));
    several(
        item.into_iter()
            .chain(calls)
            .map(|it| edit.clone().surrounding(colon, "", &(indent.clone() + &it))),
    )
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
    whole("py", "«for row in rows:»\n").crashing("  File \"Main.py\", line LINE\nIndentationError: expected an indented block")
        => "missing-statement": "for row in rows:\n    print(row)\n";
    in_a_loop("java", "«if (i > 0) {»\n  } else System.out.print(\" \");")
        => "missing-statement": "if (i > 0) {\n    System.out.print(\"*\");\n  } else System.out.print(\" \");";
}
