//! A header or a function that only Visual Studio has.

use crate::hints::rules::prelude::*;
use crate::languages::WINDOWS_HEADERS;

pub static HEADER: Rule = windows_rule(Sites::Of(Kind::Import), |context, include| {
    let line = include.text().to_lowercase();
    let mut headers = WINDOWS_HEADERS.iter();
    let header = headers.find(|&&it| line.contains(it) && is_missing(context, it))?;
    let edit = edit! { at include.first_line(), rarity 4, certain;
        "`{header}` exists only on Windows, and the judge runs Linux; the solution does not need it",
        "`{header}` 헤더는 Windows에만 있고, 채점 서버는 Linux입니다. 이 풀이에는 없어도 됩니다"
    };
    let removed = edit.clone().with([layout::removal(include)]);
    // A project's own header brings in the standard ones.
    let has_streams = context.syntax.uses("cout");
    let standard = if has_streams { "iostream" } else { "stdio.h" };
    let replaced = edit.becomes(format!("#include <{standard}>")).ranked(5);
    several([removed, replaced])
});

pub static SAFE_FUNCTION: Rule = windows_rule(Sites::Source, |context, _| {
    let names = ["scanf_s", "printf_s"];
    let name = names.iter().find(|it| is_missing(context, it))?;
    let uses = context.syntax.calls(name).filter_map(Node::callee);
    let standard = uses.map(|it| Patch::new(it, name.trim_end_matches("_s")));
    let message = words! {
        "`{name}` is Visual Studio's own; the judge's compiler has only the standard function",
        "`{name}`는 Visual Studio에만 있습니다. 채점 서버의 컴파일러에는 표준 함수만 있습니다"
    };
    Edit::at_each(4, message, standard)?.certain().alone()
});

pub static PAUSE: Rule = windows_rule(CALLS, |context, call| {
    let name = call.called_as("_getch getch Sleep")?;
    require(is_missing(context, name.text()))?;
    let statement = call.within(Kind::Statement)?;
    let edit = edit! { at call, rarity 4, certain;
        "this keeps a window open on Windows; the judge does not have it, and needs no pause",
        "Windows에서 창이 닫히지 않게 하는 코드입니다. 채점 서버에는 이 함수가 없고, 멈출 필요도 없습니다"
    };
    edit.with([layout::removal(statement)]).alone()
});

const fn windows_rule(sites: Sites, find: Find) -> Rule {
    Rule::repair("not-on-judge", sites, find)
        .only_in(const { &[&C, &CPP] })
        .when(|it| it.found(Code::NotOnJudge))
}

/// A linker may put an underscore before the name.
fn is_missing(context: &Context, name: &str) -> bool {
    let missing = context.failure.complaint.names.first();
    let bare = name.trim_start_matches('_');
    missing.is_some_and(|it| it.trim_start_matches('_').eq_ignore_ascii_case(bare))
}

examples! {
    whole("c", "«#include <Windows.h>»\nint n;").refused("Windows.h: No such file") => "not-on-judge": "int n;";
    in_a_loop("cpp", "«scanf_s»(f);").refused("'scanf_s' was not declared") => "not-on-judge": "scanf(f);";
    in_a_loop("cpp", "f();\n  «_getch()»;").refused("'_getch' was not declared") => "not-on-judge": "f();";
}
