//! A header or a function that only Visual Studio has.

use crate::hints::rules::prelude::*;
use crate::languages::WINDOWS_HEADERS;

pub static HEADER: Rule = windows_rule(Sites::Of(Kind::Import), |context, include| {
    let is_there =
        |name: &&&str| include.text().to_lowercase().contains(**name) && is_missing(context, name);
    let header = WINDOWS_HEADERS.iter().find(is_there)?;
    let edit = edit! { at include.first_line(), rarity 4;
        "`{header}` exists only on Windows, and the judge runs Linux; the solution does not need it",
        "`{header}` 헤더는 Windows에만 있고, 채점 서버는 Linux입니다. 이 풀이에는 없어도 됩니다"
    }.certain();
    // A project's own header brings in the standard ones.
    let standard = if context.syntax.uses("cout") {
        "iostream"
    } else {
        "stdio.h"
    };
    Some(vec![
        edit.clone().with([layout::removal(include)]),
        edit.becomes(format!("#include <{standard}>")).ranked(5),
    ])
});

pub static SAFE_FUNCTION: Rule = windows_rule(Sites::Source, |context, _| {
    let name = ["scanf_s", "printf_s"]
        .into_iter()
        .find(|it| is_missing(context, it))?;
    let uses = context.syntax.calls(name).filter_map(Node::callee);
    let standard = uses.map(|it| Patch::new(it, name.trim_end_matches("_s")));
    Edit::at_each(
        4,
        words! {
            "`{name}` is Visual Studio's own; the judge's compiler has only the standard function",
            "`{name}`는 Visual Studio에만 있습니다. 채점 서버의 컴파일러에는 표준 함수만 있습니다"
        },
        standard,
    )?
    .certain()
    .alone()
});

pub static PAUSE: Rule = windows_rule(CALLS, |context, call| {
    require(is_missing(
        context,
        call.called_as("_getch getch Sleep")?.text(),
    ))?;
    let edit = edit! { at call, rarity 4;
        "this keeps a window open on Windows; the judge does not have it, and needs no pause",
        "Windows에서 창이 닫히지 않게 하는 코드입니다. 채점 서버에는 이 함수가 없고, 멈출 필요도 없습니다"
    };
    edit.with([layout::removal(call.within(Kind::Statement)?)])
        .certain()
        .alone()
});

const fn windows_rule(sites: Sites, find: fn(&Context, Node) -> Found) -> Rule {
    Rule::repair("not-on-judge", sites, find)
        .only_in(const { &[&C, &CPP] })
        .when(|it| it.found(Code::NotOnJudge))
}

/// A linker may put an underscore before the name.
fn is_missing(context: &Context, name: &str) -> bool {
    let (missing, bare) = (
        context.failure.complaint.names.first(),
        name.trim_start_matches('_'),
    );
    missing.is_some_and(|it| it.trim_start_matches('_').eq_ignore_ascii_case(bare))
}

examples! {
    whole("c", "«#include <Windows.h>»\nint n;").refused("Windows.h: No such file") => "not-on-judge": "int n;";
    in_a_loop("cpp", "«scanf_s»(f);").refused("'scanf_s' was not declared") => "not-on-judge": "scanf(f);";
    in_a_loop("cpp", "f();\n  «_getch()»;").refused("'_getch' was not declared") => "not-on-judge": "f();";
}
