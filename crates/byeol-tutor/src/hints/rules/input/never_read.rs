//! The size is typed in, and the input is never read.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("typed-in-number", Sites::Source, find)
    .when(|it| it.found(Code::IgnoresInput) || it.found(Code::OtherSize))
    .that(Effect::Calculates);

fn find(context: &Context, _: Node) -> Found {
    require(!context.syntax.uses(context.idioms.reads))?;
    let is_in_the_works =
        |it: Node| it.kind().is_loop() || it.is(Kind::Binary) || !it.recursive_calls().is_empty();
    let is_a_size = |it: &Node| it.integer() > Some(1) && !it.ancestors().any(is_in_the_works);
    let read = |number: Node| {
        let edit = edit! { at number, rarity 6, certain;
            "the size is typed in here, and the input is never read; the judge tries many sizes",
            "크기를 코드에 직접 적고 입력은 읽지 않습니다. 채점기는 여러 가지 크기를 넣어 봅니다"
        };
        Some(edit.with((context.idioms.read_for)(number)?))
    };
    let sizes = context.syntax.code(Kind::Number).filter(is_a_size);
    // Python's `int()` is 0, and looks as if it read a number.
    let left_empty = context
        .syntax
        .calls("int")
        .filter(|it| it.arguments().is_empty());
    let read_nothing = |call: Node| {
        let edit = edit! { at call, rarity 5, certain;
            "`int()` with nothing in it is 0, so the input is never read",
            "괄호 안이 빈 `int()`는 0입니다. 그래서 입력을 읽지 않습니다"
        };
        Some(edit.with((context.idioms.read_for)(call)?))
    };
    several(
        left_empty
            .filter_map(read_nothing)
            .chain(sizes.take(4).filter_map(read)),
    )
}

examples! {
    whole("py", "n = «int()»").failing(Verdict::WrongAnswer, Code::IgnoresInput)
        => "typed-in-number": "n = int(input())";
    whole("c", "int main() { int n = «5»; }").failing(Verdict::WrongAnswer, Code::IgnoresInput)
        => "typed-in-number": "int main() { int n; scanf(\"%d\", &n); }";
}
