//! Text that is written to a buffer, and never sent.

use crate::syntax::{Edit, Node, Syntax, layout};
use crate::words::{Words, words};

fn message(syntax: &Syntax) -> Words {
    let flush = syntax.grammar.vocabulary.flush;
    words! {
        "a buffered writer keeps its text until you call `{flush}()`: call it after the last row",
        "버퍼에 쓴 내용은 `{flush}()`를 불러야 출력됩니다. 출력을 모두 마친 뒤에 부르세요"
    }
}

pub fn advice(syntax: &Syntax) -> Option<Words> {
    let names = &syntax.grammar.vocabulary;
    (syntax.uses(names.buffered_writers) && !syntax.uses(names.flush)).then(|| message(syntax))
}

pub fn at(declarator: Node) -> Option<Edit> {
    let (syntax, names) = (declarator.syntax, declarator.vocabulary());
    let is_a_writer = |(_, made): &(Node, Node)| made.calls(names.buffered_writers);
    let (name, _) = declarator.store().filter(is_a_writer)?;
    let flush = format!("{}.{}();", name.text(), names.flush);
    let main = syntax.function("main")?.body()?;
    let patches = layout::appended(main, &flush)?;
    Some(Edit::new(7, layout::end_of(main), message(syntax)).with(patches))
}

#[cfg(test)]
crate::hints::examples! {
    whole("java", "class M { void main() { var w = new PrintWriter(o); «f(w);» } }")
        => "not-flushed": "class M { void main() { var w = new PrintWriter(o); f(w); w.flush(); } }";
}
