//! The habit of another language, or two signs in the wrong order.

use super::unparsed::syntax_rule;
use crate::hints::rules::prelude::*;

const IN_ANY_LANGUAGE: &[(&str, &str)] = &[("=<", "<="), ("=>", ">=")];

pub static RULE: Rule = syntax_rule(|context, _| {
    let line = context.blamed_line()?;
    let respelt = |&(typed, meant): &(&str, &str)| {
        let found = context.syntax.text[line.clone()].match_indices(typed);
        let starts = found.map(|(at, _)| line.start + at);
        let patches = Vec::from_iter(starts.map(|at| Patch::new(at..at + typed.len(), meant)));
        let edit = edit! { at patches.first()?.range.clone(), rarity 8;
            "`{typed}` is written differently in this language: look up its spelling, and the order and direction of its signs",
            "이 언어에서는 `{typed}`처럼 쓰지 않습니다. 철자와 기호의 순서, 방향을 확인해 보세요"
        };
        Some(edit.with(patches))
    };
    let spellings = context.idioms.spellings.iter().chain(IN_ANY_LANGUAGE);
    several(spellings.filter_map(respelt))
});

pub static OF_PYTHON_2: Rule = syntax_rule(|context, _| {
    let line = context.blamed_line()?;
    let printed = context.syntax.text[line.clone()].strip_prefix("print ")?;
    let edit = edit! { at line, rarity 6, certain;
        "in Python 3, `print` is a function and needs parentheses",
        "Python 3에서 `print`는 함수라서 괄호가 필요합니다"
    };
    edit.becomes(format!("print({printed})")).alone()
})
.only_in(&[&PYTHON]);

examples! {
    in_a_loop("py", "if i «&&» n: f()").refused("") => "syntax": "if i and n: f()";
    in_a_loop("py", "«print '*'»").refused("") => "syntax": "print('*')";
}
