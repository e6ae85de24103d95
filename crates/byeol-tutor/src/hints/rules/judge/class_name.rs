//! The class that has `main` is not named Main.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("class-name", Sites::Source, |context, source| {
    let class = context
        .syntax
        .function("main")?
        .enclosing(Kind::Members)?
        .parent()?
        .field("name")?;
    let uses = source
        .all()
        .filter(|it| it.is_identifier() && it.text() == class.text());
    let edit = edit! { at class, rarity 4;
        "the judge looks for a class named Main, whatever your file is called",
        "채점기는 파일 이름과 상관없이 Main이라는 클래스를 찾습니다"
    };
    edit.everywhere(uses.map(|it| Patch::new(it, "Main")))
        .certain()
        .alone()
})
.when(|it| it.found(Code::ClassName));

examples! {
    whole("java", "class «Star» {\n  void main() { new Star(); } }").refused("should be declared in a file named")
        => "class-name": "class Main {\n  void main() { new Main(); } }";
}
