//! `scanf("%d", n)`.

use crate::syntax::{Edit, Syntax, Variables};
use crate::words::words;

pub fn find(syntax: &Syntax, variables: &Variables) -> Vec<Edit> {
    let calls = syntax.calls(syntax.grammar.vocabulary.reads_into);
    // Those of `scanf_s` that follow a text are its size.
    let arguments = calls
        .filter(|it| !it.text().contains("%s"))
        .flat_map(|it| it.arguments());
    let numbers = arguments.filter(|&name| variables.is_number_variable(name));
    let message = || {
        words! {
            "scanf needs the address of the variable that it fills, as in `scanf(\"%d\", &n)`",
            "scanf에는 `scanf(\"%d\", &n)`처럼 변수 앞에 `&`를 붙여야 합니다"
        }
    };
    numbers
        .map(|name| {
            Edit::new(5, name, message())
                .wrapping(name, "&{}")
                .certain()
        })
        .collect()
}

#[cfg(test)]
use crate::hints::{examples, testing::*};
#[cfg(test)]
examples! {
    in_a_loop("c", "scanf(\"%d\", «n»);") => "wrong-input": "scanf(\"%d\", &n);";
}
