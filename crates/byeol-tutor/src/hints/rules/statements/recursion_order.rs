//! A function draws its row on the wrong side of the call of itself.

use super::moving::moved;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", CALLS, find).that(Effect::Moves);

fn find(_: &Context, call: Node) -> Found {
    require(call.enclosing(Kind::Function)?.recursive_calls() == [call])?;
    let statement = call
        .within(Kind::Statement)
        .filter(|it| layout::has_room(*it))?;
    let draws = |it: &Node| it.prints() && !it.has(Kind::Return);
    let drawing = Vec::from_iter(statement.parent()?.statements().into_iter().filter(draws));
    let (&first, &last) = (drawing.first()?, drawing.last()?);
    let patch = match statement.start() > last.start() {
        true => layout::before(first, statement.text()),
        false => layout::after(last, statement.text()),
    };
    require(!(first.start()..last.start()).contains(&statement.start()))?;
    let message = words! {
        "the order of this call and the printing beside it decides what comes out first, and it is the wrong way round",
        "이 재귀 호출과 출력 가운데 무엇이 먼저인지에 따라 나오는 순서가 정해지는데, 그 순서가 거꾸로입니다"
    };
    moved(&[statement], message).with([patch]).alone()
}

examples! {
    whole("py", "def f(k):\n    print(k, end='')\n    print()\n    «f(k - 1)»\n")
        => "wrong-order": "def f(k):\n    f(k - 1)\n    print(k, end='')\n    print()\n";
}
