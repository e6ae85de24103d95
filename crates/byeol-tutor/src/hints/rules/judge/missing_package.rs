//! A package that the judge does not have.

use crate::hints::rules::prelude::*;

pub static UNUSED: Rule = Rule::repair("not-on-judge", Sites::Of(Kind::Import), unused).when(stops);
pub static USED: Rule = Rule::observation("not-on-judge", used).when(stops);

fn stops(context: &Context) -> bool {
    context.found(Code::NotOnJudge) && !context.failure.is_unbuilt()
}

fn unused(context: &Context, import: Node) -> Found {
    require(import.mentions(context.failure.complaint.names.first()?))?;
    let names = context.syntax.of_kind(Kind::Name);
    let mut elsewhere = names.filter(|&it| !import.holds(it));
    let is_imported = |name: Node| import.all_of(Kind::Name).any(|it| it.text() == name.text());
    require(!elsewhere.any(is_imported))?;
    let edit = edit! { at import.first_line(), rarity 5, certain;
        "the judge does not have this package, and the solution never uses it",
        "채점 서버에는 이 패키지가 없습니다. 풀이에서 쓰지도 않습니다"
    };
    edit.with([layout::removal(import)]).alone()
}

fn used(context: &Context, source: Node) -> Found {
    let missing = context.failure.complaint.names.first()?;
    let loads = |it: &Node| it.is(Kind::Import) || it.calls(context.language.harmless.loader);
    let import = source.all().filter(loads).find(|it| it.mentions(missing))?;
    let message = words! {
        "the program stops here, because the judge does not have this package",
        "채점 서버에 이 패키지가 없어서 여기서 멈춥니다"
    };
    Edit::remark(import.first_line(), message).alone()
}

#[test]
fn its_import_goes_or_is_pointed_at() {
    let wrong =
        |source| whole("py", source).crashing("ModuleNotFoundError: No module named 'numpy'");
    wrong("f()\n«import numpy»").is_mended_as("not-on-judge", "f()");
    wrong("f()\n«import numpy as np»\nnp.zeros(3)")
        .is_observed_as("not-on-judge", "does not have this package");
}
