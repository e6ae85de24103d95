//! `main` uses a method or a field that belongs to an object.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("not-static", Sites::Source, |context, _| {
    let is_static = |it: Node| it.first().is_some_and(|words| words.mentions("static"));
    let class = context.syntax.function("main")?.parent()?;
    let members = class.parts().filter(|&it| !is_static(it));
    let mut types = Vec::from_iter(members.filter_map(|it| it.field("type")));
    types.sort_by_key(|it| !it.is_in(Kind::Function));
    let made_static = |&it: &Node| Patch::new(it, format!("static {}", it.text()));
    let edit = edit! { at types.first()?.parent()?.first_line(), rarity 5, certain;
        "`main` runs without an object, so it and all that it uses in this class must be static",
        "`main`은 객체 없이 실행되므로, `main`과 거기서 쓰는 메서드와 변수는 모두 static이어야 합니다"
    };
    edit.everywhere(types.iter().map(made_static)).alone()
})
.when(|it| it.complains(Cause::NotStatic));

examples! {
    whole("java", "class Main {\n«void f() {}»\nint n;\nstatic void main() {} }").refused("non-static method f()")
        => "not-static": "class Main {\nstatic void f() {}\nstatic int n;\nstatic void main() {} }";
}
