//! A C string that `strcat` builds each row in, and that is never emptied.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find)
    .that(Effect::Adds)
    .only_in(&[&C, &CPP]);

fn find(_: &Context, the_loop: Node) -> Found {
    let body = the_loop.body()?;
    let joins = body.all().find(|it| it.calls("strcat strncat"))?;
    let text = joins.first_argument().filter(|it| it.is(Kind::Name))?;
    require(the_loop.ends_a_row())?;
    let shown = text.shown();
    let edit = edit! { at the_loop.first_line(), rarity 13;
        "{shown} still holds the last row, and `strcat` adds to that; each round must empty it first",
        "{shown}에 이전 줄이 남아 있어서 `strcat`이 그 뒤에 이어 붙입니다. 반복할 때마다 먼저 비워야 합니다"
    };
    let emptied = format!("{}[0] = '\\0';", text.text());
    edit.with(layout::at_start_of(body, &emptied)?).alone()
}

examples! {
    whole("c", "void f() {\n  «while (g()) {»\n    strcat(s, t);\n    puts(s);\n  }\n}")
        => "missing-statement": "void f() {\n  while (g()) {\n    s[0] = '\\0';\n    strcat(s, t);\n    puts(s);\n  }\n}";
}
