//! A calculation or a number in a declaration, where only a name can stand.

use super::unparsed::{at_each_token, syntax_rule};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = syntax_rule(|context, _| {
    at_each_token(context, |tokens, at| {
        let is_before_an_arrow = tokens[at..].iter().any(|it| it.text() == "=>");
        let is_a_value = tokens[..at].iter().any(|it| is_among(it.text(), "= ["));
        let is_a_call = tokens[..at].iter().any(|it| it.text() == "(")
            && tokens[tokens.len() - 1].text() == ";";
        let starts_a_function = is_among(tokens[0].text(), context.idioms.function_starts);
        if !is_before_an_arrow && (!starts_a_function || is_a_value || is_a_call) {
            return Vec::new();
        }
        match tokens[at..] {
            [name, sign, next, ..] if is_among(sign.text(), "+ - * /") => {
                let edit = edit! { at sign.start()..next.end(), rarity 12;
                    "only a name can stand here, and not a calculation",
                    "이 자리에는 계산식이 아니라 이름만 쓸 수 있습니다"
                };
                vec![edit.removing(name.end()..next.end())]
            }
            [number, ..] if number.integer().is_some() => {
                let edit = edit! { at number, rarity 12;
                    "only a name can stand here; the number is given where the function is called",
                    "이 자리에는 이름만 쓸 수 있습니다. 값은 함수를 호출할 때 넘깁니다"
                };
                let names = names_below(number).into_iter();
                names.map(|name| edit.clone().becomes(name)).collect()
            }
            _ => Vec::new(),
        }
    })
});

/// The first few variables that the source goes on to use.
fn names_below(token: Node<'_>) -> Vec<&str> {
    let is_a_variable = |it: &Node| it.start() > token.end() && it.call().is_none();
    let mut names = Vec::from_iter(
        token
            .syntax
            .of_kind(Kind::Name)
            .filter(is_a_variable)
            .map(Node::text),
    );
    names.dedup();
    names.truncate(3);
    names
}

examples! {
    in_a_loop("js", "function f(k «+ 1») { n; }").refused("") => "syntax": "function f(k) { n; }";
    in_a_loop("c", "int a, k «- 1»;").refused("") => "syntax": "int a, k;";
    whole("py", "def f(«5»):\n    print(k)\n").refused("") => "syntax": "def f(k):\n    print(k)\n";
}
