//! A variable is declared again in an inner block, so that the outer one never gets its value.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-name", NAMES, find).naming_a_trap();

fn find(context: &Context, name: Node) -> Found {
    let declaration = name.enclosing(Kind::Declaration)?;
    require(context.variables.declares(name) && declaration.is_in(Kind::Block))?;
    let outer = context.variables.declaration(name)?;
    require(
        !declaration.parent()?.holds(outer)
            && !outer
                .ancestors()
                .any(|it| it.is(Kind::For) && it.head().contains(&outer.start())),
    )?;
    let declarator = name
        .and_ancestors()
        .find(|it| it.parent() == Some(declaration))?;
    let is_a_declarator = |it: &Node| it.field_name() != "type" && it.declared_name().is_some();
    let [before, after] =
        [declarator.previous_part(), declarator.next_part()].map(|it| it.filter(is_a_declarator));
    let patch = match (declarator.value(), before, after) {
        (Some(_), None, None) => Patch::new(declaration.start()..name.start(), ""),
        (_, None, None) => layout::removal(declaration),
        (_, Some(before), _) => Patch::new(before.end()..declarator.end(), ""),
        (_, None, Some(after)) => Patch::new(declarator.start()..after.start(), ""),
    };
    let (shown, line) = (name.shown(), context.syntax.line_number(outer.start()));
    let edit = edit! { at name, rarity 8;
        "this declares a second {shown}, which hides the one of line {line}, so that one never gets the value",
        "여기서 {shown} 변수를 새로 선언해서 {line}번째 줄의 같은 이름 변수가 가려집니다. 그 변수에는 값이 들어가지 않습니다"
    };
    edit.with([patch]).alone()
}

examples! {
    in_a_loop("c", "if (i) { int «n» = 2; } f(n);") => "wrong-name": "if (i) { n = 2; } f(n);";
    in_a_loop("js", "if (i) { let «n» = 2; } f(n);") => "wrong-name": "if (i) { n = 2; } f(n);";
    whole("c", "int n; int main() { int «n», i; f(&n); }") => "wrong-name": "int n; int main() { int i; f(&n); }";
}
