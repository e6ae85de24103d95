//! Numbers that are in order already, and are sorted once more, as texts.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", CALLS, find).only_in(&[&JAVASCRIPT, &PYTHON]);

fn find(context: &Context, call: Node) -> Found {
    let edit = edit! { at call, rarity 9;
        "sorting gives these items another order than the picture has; where they are sorted as texts, 10 comes before 9",
        "정렬하고 나면 순서가 그림과 달라집니다. 문자열로 보고 정렬할 때는 10이 9보다 앞에 옵니다"
    };
    if call.calls("sorted") {
        let order = if call.keyword("reverse").is_some() {
            "[::-1]"
        } else {
            ""
        };
        return edit
            .becomes(format!("{}{order}", call.first_argument()?.text()))
            .alone();
    }
    require(
        call.calls("sort") && call.arguments().is_empty() && !context.syntax.grammar.is_indented,
    )?;
    edit.with([Patch::insert(call.end() - 1, "(a, b) => a - b")])
        .alone()
}

examples! {
    in_a_loop("js", "«row.sort()».reverse();") => "wrong-order": "row.sort((a, b) => a - b).reverse();";
    in_a_loop("py", "row = «sorted(row, reverse=True)»") => "wrong-order": "row = row[::-1]";
}
