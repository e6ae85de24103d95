//! A method that reads, and does not say that it may throw.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("not-declared", Sites::Source, |context, _| {
    let lacks_it = |method: &Node| method.field("type").is_some() && !method.mentions("throws");
    let methods = context.syntax.code(Kind::Function).filter(lacks_it);
    let parameters = methods.filter_map(|it| it.field("parameters"));
    let clauses = parameters.map(|it| Patch::insert(it.end(), " throws java.io.IOException"));
    let edit = edit! { at context.blamed_line()?, rarity 5, certain;
        "this can throw an IOException, and Java wants the method to say so in its first line",
        "이 코드는 IOException을 던질 수 있어서, 메서드의 첫 줄에 그 사실을 적어야 합니다"
    };
    edit.with(clauses).alone()
})
.when(|it| it.complains(Cause::UndeclaredException));

examples! {
    whole("java", "class M { void f() {\n«r.read();»\n} }").refused("unreported exception IOException")
        => "not-declared": "class M { void f() throws java.io.IOException {\nr.read();\n} }";
}
