//! The blank that a print puts between its arguments.

use super::keywords::{printed_values, with_keyword};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, |_, call| {
    let values = printed_values(call)?;
    let commas = values.windows(2).map(|pair| pair[0].end()..pair[1].start());
    let edit = edit! { at commas.clone().next()?, rarity 7;
        "a comma here prints a blank between the two pieces; they must be joined with nothing between",
        "여기에 쉼표를 쓰면 두 조각 사이에 공백이 하나 들어갑니다. 사이에 아무것도 없이 이어 붙여야 합니다"
    };
    edit.with(commas.map(|it| Patch::new(it, " + "))).alone()
})
.when(|it| it.idioms.prints_separators);

pub static BY_KEYWORD: Rule = Rule::guess("wrong-printing", CALLS, |_, call| {
    let has_several = call.arguments().len() > 1 || call.text().contains("(*");
    require(call.calls("print") && has_several && call.keyword("sep").is_none())?;
    let edit = edit! { at call.first_line(), rarity 9;
        "`print` puts a blank between its items unless it is told to put nothing",
        "`print`는 따로 정해 주지 않으면 값 사이에 공백을 넣습니다"
    };
    edit.with([with_keyword(call, "sep", "")?]).alone()
})
.only_in(&[&PYTHON]);

pub static OF_ROWS: Rule = Rule::guess("line-break", CALLS, |_, call| {
    let (values, has_several) = (call.arguments(), call.text().contains("(*"));
    let are_rows = values.len() > 1 && values.iter().all(|it| it.is_name_or_cell());
    require(call.calls("print") && (has_several || are_rows) && call.keyword("sep").is_none())?;
    let edit = edit! { at call.first_line(), rarity 11;
        "`print` puts its items on one line, and each of these is a row of its own",
        "`print`는 값들을 한 줄에 이어서 찍는데, 이 값들은 하나하나가 따로 한 줄입니다"
    };
    edit.with([with_keyword(call, "sep", "\\n")?]).alone()
})
.only_in(&[&PYTHON]);

examples! {
    in_a_loop("py", "«print(odd, even)»") => "line-break": "print(odd, even, sep=\"\\n\")";
    in_a_loop("py", "print(' ' * i«, »'*')") => "wrong-printing": "print(' ' * i + '*')";
    in_a_loop("py", "«print(*row)»") => "wrong-printing": "print(*row, sep=\"\")";
}
