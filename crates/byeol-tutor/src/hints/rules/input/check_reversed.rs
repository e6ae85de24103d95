//! A check of the input that names the good values, where it must name the bad ones.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-input", CONTROLS, find).naming_a_trap();

const OPPOSITES: [(&str, &str); 6] = [
    ("<", ">="),
    ("<=", ">"),
    (">", "<="),
    (">=", "<"),
    ("&&", "||"),
    ("and", "or"),
];

fn find(_: &Context, control: Node) -> Found {
    let test = control.condition().filter(|_| control.checks_the_input())?;
    let (one, joint, other) = test.operation_of("&& and")?;
    let opposite = |sign: Node| {
        let (_, opposite) = OPPOSITES.into_iter().find(|it| it.0 == sign.text())?;
        Some(Patch::new(sign, opposite))
    };
    let signs = [
        one.bare().operation()?.1,
        joint,
        other.bare().operation()?.1,
    ];
    let edit = edit! { at test, rarity 10;
        "this test holds for the inputs that are allowed, and so it is those that are turned away",
        "이 조건은 올바른 입력에서 참이 되어, 오히려 올바른 입력을 걸러 냅니다"
    };
    edit.with(Option::<Vec<_>>::from_iter(signs.map(opposite))?)
        .in_expression(test)
        .alone()
}

examples! {
    whole("c", "int main() { int n; do f(&n); while («n >= 1 && n <= 9»); }")
        => "wrong-input": "int main() { int n; do f(&n); while (n < 1 || n > 9); }";
}
