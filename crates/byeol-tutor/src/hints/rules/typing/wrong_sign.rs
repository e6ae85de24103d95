//! A sign too many, or another sign where the statement must end.

use super::unparsed::{at_each_token, ending, syntax_rule};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = syntax_rule(|context, _| {
    at_each_token(context, |tokens, at| {
        let (token, sign) = (tokens[at], tokens[at].text());
        let mut edits = Vec::new();
        if is_among(sign, ") ] } { ( ; : ,") {
            let edit = edit! { at token, rarity 10;
                "this `{sign}` is one too many",
                "이 `{sign}` 기호는 필요 없습니다"
            };
            edits.push(edit.removing(token));
        }
        let ending = ending(context);
        if is_among(sign, ", : ; .") && sign != ending {
            let edit = edit! { at token, rarity 7;
                "`{sign}` is the wrong sign here: the language wants `{ending}`",
                "여기에는 `{sign}` 기호가 아니라 `{ending}` 기호가 와야 합니다"
            };
            // The head of a loop has two.
            let both = tokens[at..].iter().filter(|it| it.text() == sign).take(2);
            edits.push(edit.clone().with(both.map(|&it| Patch::new(it, ending))));
            edits.push(edit.becomes(ending));
        }
        edits
    })
});

examples! {
    in_a_loop("c", "f(«)»);").refused("expected ';'") => "syntax": "f();";
    in_a_loop("c", "for (n = 0«,» n < i, n++) f();").refused("") => "syntax": "for (n = 0; n < i; n++) f();";
}
