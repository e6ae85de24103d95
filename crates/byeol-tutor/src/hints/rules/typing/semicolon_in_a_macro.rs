//! A `#define` that ends in a semicolon, which is pasted in with its value.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("syntax", Sites::Of(Kind::MacroValue), |_, value| {
    let code = value
        .text()
        .split("//")
        .next()?
        .split("/*")
        .next()?
        .trim_end();
    let at = value.start() + code.strip_suffix(';').filter(|it| !it.contains(';'))?.len();
    let edit = edit! { at at..at + 1, rarity 6, certain;
        "a `#define` is no statement: this semicolon is pasted in wherever the name stands",
        "`#define`은 문장이 아닙니다. 이 세미콜론까지 이름이 있는 자리마다 끼워 넣어집니다"
    };
    edit.becomes("").alone()
})
.when(|it| {
    it.failure.is_unbuilt()
        && it
            .blamed_line()
            .is_some_and(|line| it.syntax.text[line].starts_with('#'))
});

examples! {
    whole("c", "#define MAX 5«;»\n").refused("expected ')' before ';' token") => "syntax": "#define MAX 5\n";
}
