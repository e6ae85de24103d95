//! A variable that is read before it has a value.

use crate::hints::rules::prelude::*;

/// In C and C++, the output then varies from run to run.
pub static RULE: Rule = Rule::repair("no-first-value", Sites::Of(Kind::Name), find)
    .when(|it| it.found(Code::UnstableOutput));

pub static REFUSED: Rule = Rule::repair(
    "no-first-value",
    Sites::Of(Kind::Declarator),
    |context, declarator| {
        let name = declarator
            .first()
            .filter(|it| it.range() == declarator.range())?;
        require(context.failure.complaint.is_about(name.text()))?;
        let (unset, value) = (
            name.text(),
            if context.is_number(name) {
                "{} = 0"
            } else {
                "{} = \"\""
            },
        );
        edit! { at name, rarity 12;
            "`{unset}` is used before it has a value",
            "`{unset}` 변수에 값을 넣기 전에 사용하고 있습니다"
        }
        .wrapping(name, value)
        .alone()
    },
)
.when(|it| it.complains(Cause::Unset));

fn find(context: &Context, name: Node) -> Found {
    require(
        name.is_in(Kind::Declaration)
            && name.enclosing(Kind::Function).is_some()
            && context.is_number(name),
    )?;
    let mut later = context
        .syntax
        .of_kind(Kind::Name)
        .filter(|it| it.index > name.index);
    let first_use = later.find(|it| it.text() == name.text())?;
    let is_stored_in = first_use.outer_operator() == "=" && first_use.field_name() == "left";
    let is_read_into =
        first_use.outer_operator() == ">>" || first_use.parent()?.text().starts_with('&');
    require(!is_stored_in && !is_read_into)?;
    let shown = name.shown();
    let edit = edit! { at name, rarity 8;
        "{shown} is used before it has a value, so it starts with whatever was in memory",
        "{shown}에 값을 넣기 전에 사용해서 쓰레기 값으로 시작합니다"
    };
    Some(
        ["{} = 0", "{} = 1"]
            .map(|value| edit.clone().wrapping(name, value))
            .into(),
    )
}

examples! {
    in_a_loop("c", "int «j»; j++;").failing(Verdict::WrongAnswer, Code::UnstableOutput)
        => "no-first-value": "int j = 0; j++;";
    in_a_loop("java", "String «s»; s += 1;").refused("variable s might not have been initialized")
        => "no-first-value": "String s = \"\"; s += 1;";
}
