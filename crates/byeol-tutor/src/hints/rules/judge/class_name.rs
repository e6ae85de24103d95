//! The class that has `main` is not named Main.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("class-name", Sites::Source, |context, source| {
    let members = context.syntax.function("main")?.enclosing(Kind::Members)?;
    let class = members.parent()?.field("name")?;
    let is_a_use = |it: &Node| it.is_identifier() && it.text() == class.text();
    let uses = source.all().filter(is_a_use);
    let renamed = uses.map(|it| Patch::new(it, "Main"));
    let edit = edit! { at class, rarity 4, certain;
        "the judge looks for a class named Main, whatever your file is called",
        "채점기는 파일 이름과 상관없이 Main이라는 클래스를 찾습니다"
    };
    edit.everywhere(renamed).alone()
})
.when(|it| it.found(Code::ClassName));

examples! {
    whole("java", "class «Star» {\n  void main() { new Star(); } }").refused("should be declared in a file named")
        => "class-name": "class Main {\n  void main() { new Main(); } }";
}
