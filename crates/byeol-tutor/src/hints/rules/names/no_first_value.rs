//! A variable that is read before it has a value.

use crate::hints::rules::prelude::*;

/// In C and C++, the output then varies from run to run.
pub static RULE: Rule =
    Rule::repair("no-first-value", NAMES, find).when(|it| it.found(Code::UnstableOutput));

pub static REFUSED: Rule = Rule::repair("no-first-value", DECLARATORS, |context, declarator| {
    let name = declarator.first()?;
    let unset = name.text();
    require(name.range() == declarator.range() && context.failure.complaint.is_about(unset))?;
    let value = if context.is_number(name) { "0" } else { "\"\"" };
    let edit = edit! { at name, rarity 12;
        "`{unset}` is used before it has a value",
        "`{unset}` 변수에 값을 넣기 전에 사용하고 있습니다"
    };
    edit.surrounding(name, "", &format!(" = {value}")).alone()
})
.when(|it| it.complains(Cause::Unset));

/// A local array of numbers is not filled with zeros, as a global one is.
pub static OF_AN_ARRAY: Rule = Rule::guess("no-first-value", Sites::Of(Kind::ArrayDeclarator), |_, array| {
    let declaration = array.within(Kind::Declaration)?;
    require(declaration.stated_type() == "int" && array.enclosing(Kind::Function).is_some())?;
    let shown = array.declared_name()?.shown();
    let edit = edit! { at array, rarity 9;
        "the cells of {shown} do not start as 0: an array in a function starts with whatever was in memory",
        "{shown} 배열의 칸은 0으로 시작하지 않습니다. 함수 안에서 선언한 배열에는 쓰레기 값이 들어 있습니다"
    };
    edit.wrapping(array, "{} = {0}").alone()
})
.only_in(&[&C, &CPP]);

pub static UNDEFINED: Rule = Rule::guess("no-first-value", DECLARATORS, |_, declarator| {
    let name = declarator
        .first()
        .filter(|it| it.range() == declarator.range())?;
    let shown = name.shown();
    let edit = edit! { at name, rarity 8;
        "{shown} is used before it has a value, so it starts as `undefined`",
        "{shown}에 값을 넣기 전에 사용해서 `undefined`로 시작합니다"
    };
    several(["{} = \"\"", "{} = 0"].map(|value| edit.clone().wrapping(name, value)))
})
.only_in(&[&JAVASCRIPT]);

fn find(context: &Context, name: Node) -> Found {
    require(name.is_in(Kind::Declaration) && name.enclosing(Kind::Function).is_some())?;
    require(context.is_number(name))?;
    let mut names = context.syntax.of_kind(Kind::Name);
    let first_use = names.find(|it| it.index > name.index && it.text() == name.text())?;
    let is_stored_in = first_use.outer_operator() == "=" && first_use.field_name() == "left";
    let is_read_into =
        first_use.outer_operator() == ">>" || first_use.parent()?.text().starts_with('&');
    require(!is_stored_in && !is_read_into)?;
    let shown = name.shown();
    let edit = edit! { at name, rarity 8;
        "{shown} is used before it has a value, so it starts with whatever was in memory",
        "{shown}에 값을 넣기 전에 사용해서 쓰레기 값으로 시작합니다"
    };
    several(["{} = 0", "{} = 1"].map(|value| edit.clone().wrapping(name, value)))
}

examples! {
    in_a_loop("js", "let «row»; row += '*';") => "no-first-value": "let row = \"\"; row += '*';";
    in_a_loop("c", "int «a[9][9]»;") => "no-first-value": "int a[9][9] = {0};";
    in_a_loop("c", "int «j»; j++;").failing(Verdict::WrongAnswer, Code::UnstableOutput)
        => "no-first-value": "int j = 0; j++;";
    in_a_loop("java", "String «s»; s += 1;").refused("variable s might not have been initialized")
        => "no-first-value": "String s = \"\"; s += 1;";
}
