//! A row or a picture that is gathered in a variable, and never printed.

use super::statement::printing_a_row;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("not-flushed", Sites::Of(Kind::Assignment), find);

pub static IN_A_BUILDER: Rule = Rule::guess("not-flushed", DECLARATORS, |context, declarator| {
    let (name, made) = declarator.store()?;
    require(made.calls(context.idioms.builders))?;
    let print = (context.idioms.print)(context.syntax, name.text(), false) + ";";
    let (main, shown) = (context.syntax.function("main")?.body()?, name.shown());
    let edit = edit! { at layout::end_of(main), rarity 12;
        "the program ends after this, and has not printed the picture that it gathered in {shown}",
        "{shown}에 그림을 모아 놓고, 출력하지 않은 채 여기서 프로그램이 끝납니다"
    };
    edit.with(layout::appended(main, &print)?).alone()
});

fn find(context: &Context, change: Node) -> Found {
    let (target, _, value) = change.operation()?;
    let ends_a_row = value.text() == "'\\0'";
    let name = target
        .subscript()
        .filter(|_| ends_a_row)
        .map_or(target, |it| it.0);
    let may_be_printed =
        (ends_a_row || context.syntax.looks_at(name.text())) && context.syntax.root().prints();
    require((ends_a_row || name.is(Kind::Name)) && !context.is_number(name) && !may_be_printed)?;
    let added = printing_a_row(context, name.text());
    let shown = name.shown();
    let edit = edit! { at name, rarity 11;
        "{shown} is built up here, but nothing ever prints it",
        "여기서 {shown} 값을 만들기만 하고 출력하지는 않습니다"
    };
    let loops = Vec::from_iter(change.ancestors().filter(|it| it.kind().is_loop()));
    let mut edits = Vec::new();
    for &the_loop in loops.iter().rev() {
        let below = layout::has_room(the_loop).then(|| vec![layout::after(the_loop, &added)]);
        let places = [layout::appended(the_loop.body()?, &added), below];
        edits.extend(places.into_iter().flatten().map(|it| edit.clone().with(it)));
    }
    Some(edits)
}

examples! {
    whole("c", "void f() { for (i = 0; i < n; i++) { «g[i]»[n] = '\\0'; } }")
        => "not-flushed": "void f() { for (i = 0; i < n; i++) { g[i][n] = '\\0'; puts(g[i]); } }";
    in_a_loop("py", "«row» += '*'") => "not-flushed": "row += '*'\n    print(row)";
    whole("java", "class M { void main() { var s = new StringBuilder(); «f(s);» } }")
        => "not-flushed": "class M { void main() { var s = new StringBuilder(); f(s); System.out.print(s); } }";
}
