//! A calculation in the first line of a function, where only a name can stand.

use super::unparsed::{at_each_token, syntax_rule};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = syntax_rule(|context, _| {
    at_each_token(context, |tokens, at| {
        let opens_a_function = is_among(tokens[0].text(), context.idioms.function_starts)
            && tokens[tokens.len() - 1].text() != ";";
        match tokens[at..] {
            [name, sign, next, ..] if opens_a_function && is_among(sign.text(), "+ - * /") => {
                let edit = edit! { at sign.start()..next.end(), rarity 12;
                    "only a name can stand here, and not a calculation",
                    "이 자리에는 계산식이 아니라 이름만 쓸 수 있습니다"
                };
                vec![edit.removing(name.end()..next.end())]
            }
            _ => Vec::new(),
        }
    })
});

examples! {
    in_a_loop("js", "function f(k «+ 1») { n; }").refused("") => "syntax": "function f(k) { n; }";
}
