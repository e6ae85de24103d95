//! A semicolon, a bracket, a comma or a quote that is missing.

use std::ops::Range;

use super::unparsed::{at_each_token, ending, helps_the_parser, syntax_rule};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = syntax_rule(find);

fn find(context: &Context, _: Node) -> Found {
    let (syntax, ending) = (context.syntax, ending(context));
    let mut edits = at_each_token(context, |tokens, at| {
        // The later a bracket closes, the likelier it is the one that was meant.
        let (token, from_end) = (tokens[at], (tokens.len() - 1 - at).min(4) as u32);
        let after = |(sign, rarity): (&str, u32)| {
            missing(sign, rarity, token.range()).with([Patch::insert(token.end(), sign)])
        };
        let mut edits = Vec::new();
        // Within brackets, a colon would make an annotation or a slice.
        let before = &syntax.text[tokens[0].start()..token.end()];
        let is_in_brackets =
            before.matches(['(', '[']).count() > before.matches([')', ']']).count();
        if ending == ";" || !is_in_brackets {
            let is_last = from_end == 0;
            edits.push(after((ending, if is_last { 5 } else { 9 })).certain_if(is_last));
        }
        edits.extend([(")", 8 + from_end), ("]", 9 + from_end), ("}", 11)].map(after));
        edits.extend([("{", 11), ("(", 13), (",", 14), ("\"", 13), ("'", 14)].map(after));
        edits
    })?;
    let end = syntax.text.trim_end().len();
    let last_brace = missing("}", 12, syntax.line_at(end)).with([Patch::insert(end, "\n}")]);
    edits.extend(Some(last_brace).filter(|it| helps_the_parser(context, it)));
    Some(edits)
}

fn missing(sign: &str, rarity: u32, mark: Range<usize>) -> Edit {
    let message = match sign {
        ";" => words! {
            "this statement lacks the semicolon that ends it",
            "문장을 끝내는 세미콜론이 빠졌습니다"
        },
        ":" => words! {
            "a line that opens a block must end in a colon",
            "블록을 여는 줄은 콜론으로 끝나야 합니다"
        },
        "," => words! {
            "two items stand here with no comma between them",
            "두 값 사이에 쉼표가 빠졌습니다"
        },
        "\"" | "'" => words! {
            "a text is opened here and never closed",
            "따옴표를 열고 닫지 않았습니다"
        },
        _ => words! {
            "the brackets do not pair up: a `{sign}` is missing here",
            "괄호의 짝이 맞지 않습니다. 여기에 `{sign}` 기호가 빠졌습니다"
        },
    };
    Edit::new(rarity, mark, message)
}

examples! {
    in_a_loop("c", "f(«)»").refused("expected ';'") => "syntax": "f();";
    in_a_loop("py", "if «i»\n        f()").refused("expected ':'") => "syntax": "if i:\n        f()";
}
