//! A package that the judge does not have.

use crate::hints::rules::prelude::*;

pub static UNUSED: Rule = Rule::repair(
    "not-on-judge",
    Sites::Of(Kind::Import),
    |context, import| {
        let is_used = |name: Node| {
            context
                .syntax
                .of_kind(Kind::Name)
                .any(|it| it.text() == name.text() && !import.holds(it))
        };
        require(is_the_one(context, import) && !import.all_of(Kind::Name).any(is_used))?;
        let edit = edit! { at import.first_line(), rarity 5;
            "the judge does not have this package, and the solution never uses it",
            "채점 서버에는 이 패키지가 없습니다. 풀이에서 쓰지도 않습니다"
        };
        edit.with([layout::removal(import)]).certain().alone()
    },
)
.when(|it| it.found(Code::NotOnJudge) && !it.failure.is_unbuilt());

pub static USED: Rule = Rule::observation("not-on-judge", Sites::Source, |context, source| {
    let imports = |it: &Node| it.is(Kind::Import) || it.calls(context.language.harmless.loader);
    let import = source
        .all()
        .filter(imports)
        .find(|&it| is_the_one(context, it))?;
    Edit::remark(
        import.first_line(),
        words! {
            "the program stops here, because the judge does not have this package",
            "채점 서버에 이 패키지가 없어서 여기서 멈춥니다"
        },
    )
    .alone()
})
.when(|it| it.found(Code::NotOnJudge) && !it.failure.is_unbuilt());

fn is_the_one(context: &Context, import: Node) -> bool {
    context
        .failure
        .complaint
        .names
        .first()
        .is_some_and(|name| import.mentions(name))
}

#[test]
fn its_import_goes_or_is_pointed_at() {
    let wrong =
        |source| whole("py", source).crashing("ModuleNotFoundError: No module named 'numpy'");
    wrong("f()\n«import numpy»").is_mended_as("not-on-judge", "f()");
    wrong("f()\n«import numpy as np»\nnp.zeros(3)")
        .is_observed_as("not-on-judge", "does not have this package");
}
