//! Only the first character of the input is taken, so that 10 is read as 1.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-input", ANYWHERE, find).that(Effect::Reads);

pub static AS_ITS_CODE: Rule = Rule::guess("wrong-input", CALLS, |_, call| {
    let reader = call
        .receiver()
        .filter(|it| it.is(Kind::Name) && call.calls("read") && call.arguments().is_empty())?;
    let whole = call.whole_calculation();
    let whole = whole
        .parent()
        .filter(|it| it.operator() == "-")
        .unwrap_or(whole);
    let edit = edit! { at call, rarity 9;
        "`read()` gives the code of one character, not the number on the line",
        "`read()`는 그 줄의 수가 아니라 글자 하나의 코드를 돌려줍니다"
    };
    edit.replacing(
        whole,
        format!("Integer.parseInt({}.readLine().trim())", reader.text()),
    )
    .alone()
})
.only_in(&[&JAVA]);

fn find(context: &Context, node: Node) -> Found {
    let edit = || {
        edit! { at node, rarity 9;
            "this takes the input one character at a time, so a number such as 10 is read as 1",
            "입력을 한 글자씩 나눠서 쓰기 때문에, 10처럼 두 자리가 넘는 수는 첫 자리만 읽힙니다"
        }
    };
    if node.content() == Some("") && node.is_given_to("split") {
        return edit().becomes("\"\\n\"").alone();
    }
    let (text, index) = node
        .subscript()
        .filter(|_| !context.syntax.grammar.is_typed)?;
    require(index.text() == "0" && !text.is(Kind::Subscript))?;
    edit().replacing(text.end()..node.end(), "").alone()
}

examples! {
    in_a_loop("js", "f(«text[0]»);") => "wrong-input": "f(text);";
    in_a_loop("js", "text.split(«''»);") => "wrong-input": "text.split(\"\\n\");";
    in_a_loop("java", "n = «r.read()» - 48;") => "wrong-input": "n = Integer.parseInt(r.readLine().trim());";
}
