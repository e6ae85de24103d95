//! A row that is printed with the blanks at its end.

use super::keywords::printed_row;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, |context, call| {
    let (row, strip) = (printed_row(call)?, context.idioms.strip_end?);
    let text = match (row.kind(), context.idioms.as_text) {
        (Kind::Call, _) | (Kind::Name | Kind::Subscript, None) => "{}",
        (_, form) => form.unwrap_or("({})"),
    };
    let edit = Edit::new(15, row, message());
    edit.wrapping(row, &format!("{text}.{strip}()")).alone()
});

/// C++ has no function that takes them off.
pub static IN_A_STREAM: Rule = Rule::repair("wrong-printing", BINARIES, |context, chain| {
    let row = chain.last()?;
    require(chain.operator() == "<<" && row.is_name_or_cell())?;
    let name = row.all_of(Kind::Name).next()?;
    let stated = context.variables.declaration(name)?.parent()?.stated_type();
    require(stated.contains("string") || stated == "auto")?;
    let cut = format!(".substr(0, {}.find_last_not_of(' ') + 1)", row.text());
    let edit = Edit::new(15, row, message());
    edit.surrounding(row, "", &cut).alone()
})
.only_in(&[&CPP])
.when(|it| it.found(Code::TrailingBlanks));

fn message() -> Words {
    words! {
        "this row ends in blanks, which the judge does not allow: they must go before it is printed",
        "여기서 출력하는 문자열은 끝에 공백이 남아 있습니다. 출력하기 전에 오른쪽 공백을 없애야 합니다"
    }
}

examples! {
    in_a_loop("py", "print(«a + b»)") => "wrong-printing": "print((a + b).rstrip())";
    in_a_loop("cpp", "string s; cout << «s»;").failing(Verdict::PresentationError, Code::TrailingBlanks)
        => "wrong-printing": "string s; cout << s.substr(0, s.find_last_not_of(' ') + 1);";
}
