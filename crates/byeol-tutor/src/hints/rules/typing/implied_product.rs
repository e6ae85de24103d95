//! `2i` or `2(n - i)`, as in mathematics.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("syntax", Sites::Source, find)
    .when(|it| !it.failure.verdict.is_about_the_output());

fn find(context: &Context, _: Node) -> Found {
    let (text, line) = (&context.syntax.text, context.blamed_line()?);
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_implied = |&at: &usize| {
        let (before, after) = (&text[..at], &text[at..]);
        let number = &before[before.trim_end_matches(is_in_a_word).len()..];
        let name = &after[..after.len() - after.trim_start_matches(is_in_a_word).len()];
        let is_a_factor = after.starts_with('(') || context.variables.is_declared(name);
        let is_code = !context
            .syntax
            .covering(&(at..at + 1))
            .and_ancestors()
            .any(Node::is_literal);
        number.parse::<u8>().is_ok() && is_a_factor && is_code
    };
    let places = line
        .filter(|&at| text.is_char_boundary(at))
        .filter(is_implied);
    let message = words! {
        "a number next to a name or a bracket is no product in a program: it needs a `*`",
        "수학과 달리 프로그램에서는 곱셈 기호 `*`를 생략할 수 없습니다"
    };
    let signs = places.map(|at| Patch::new(at - 1..at, format!("{} * ", &text[at - 1..at])));
    Edit::at_each(4, message, signs)?.certain().alone()
}

examples! {
    in_a_loop("cpp", "f(«2»i - 1);").refused("no match for 'operator-'") => "syntax": "f(2 * i - 1);";
    in_a_loop("py", "f('3i', «2»(n - i))").refused("invalid syntax") => "syntax": "f('3i', 2 * (n - i))";
}
