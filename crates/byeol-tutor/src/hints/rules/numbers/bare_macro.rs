//! A macro that lacks its parentheses, so that what stands beside it binds to a part of it.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("parentheses", Sites::Of(Kind::MacroValue), find)
    .only_in(&[&C, &CPP])
    .when(|it| it.failure.verdict.is_about_the_output());

fn find(_: &Context, value: Node) -> Found {
    let code = value.text().split("//").next()?.trim();
    let calculates = code.contains(['+', '-', '*', '/', '%', '?']);
    require(
        calculates && !code.contains([';', '{', '"', '\'', '\n']) && code.parse::<f64>().is_err(),
    )?;
    let parameters = value.parent()?.field("parameters");
    let is_a_parameter =
        |word: &str| parameters.is_some_and(|it| it.parts().any(|it| it.text() == word));
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut enclosed = String::new();
    for piece in code.split_inclusive(|c| !is_in_a_word(c)) {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_a_word(c)).len());
        let is_bare = is_a_parameter(word) && !(enclosed.ends_with('(') && rest == ")");
        enclosed += &(enclosed_if(is_bare, word) + rest);
    }
    let mut depths = code.chars().scan(0, |depth, c| {
        *depth += i32::from(c == '(') - i32::from(c == ')');
        Some(*depth)
    });
    let is_open = depths.position(|it| it == 0) != Some(code.chars().count() - 1);
    let mended = enclosed_if(is_open, &enclosed);
    require(mended != code)?;
    let start = value.start() + value.text().find(code)?;
    let edit = edit! { at start..start + code.len(), rarity 12;
        "a macro is pasted in as text, so it and each of its parameters need parentheses of their own",
        "매크로는 글자 그대로 끼워 넣어집니다. 식 전체와 매개변수마다 괄호가 있어야 계산 순서가 지켜집니다"
    };
    edit.becomes(mended).alone()
}

examples! {
    whole("c", "#define AREA(a, b) «a*(b)»\n") => "parentheses": "#define AREA(a, b) ((a)*(b))\n";
}
