//! `scanf("%d", n)`.

use crate::syntax::{Edit, Node, Syntax, Variables, edit};
use crate::words::Words;

pub fn advice(syntax: &Syntax) -> Option<Words> {
    Some(find(syntax, &Variables::of(syntax)).pop()?.message)
}

pub fn find(syntax: &Syntax, variables: &Variables) -> Vec<Edit> {
    let calls = syntax.calls(syntax.grammar.vocabulary.reads_into);
    // Those of `scanf_s` that follow a text are its size.
    let calls = calls.filter(|it| !it.text().contains("%s"));
    let mut edits = Vec::new();
    for name in calls.flat_map(Node::arguments) {
        if variables.is_number_variable(name) {
            let edit = edit! { at name, rarity 5, certain;
                "scanf needs the address of the variable that it fills, as in `scanf(\"%d\", &n)`",
                "scanf에는 `scanf(\"%d\", &n)`처럼 변수 앞에 `&`를 붙여야 합니다"
            };
            edits.push(edit.wrapping(name, "&{}"));
        }
    }
    edits
}

#[cfg(test)]
crate::hints::examples! {
    in_a_loop("c", "scanf(\"%d\", «n»);") => "wrong-input": "scanf(\"%d\", &n);";
}
