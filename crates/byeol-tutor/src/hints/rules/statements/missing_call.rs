//! A recursive call for one side, with none for the other.

use crate::hints::rules::prelude::*;
use crate::syntax::patched;

pub static RULE: Rule = Rule::guess("missing-statement", CALLS, find).that(Effect::Adds);

fn find(context: &Context, call: Node) -> Found {
    let statement = call.within(Kind::Statement)?;
    let name = call.callee()?.text();
    let is_called = |it: Node| it.is(Kind::Function) && it.is_named(name);
    require(layout::has_room(statement) && call.ancestors().any(is_called))?;
    let mirrored = |(_, sign, _): (Node, Node, Node)| {
        let other = Patch::new(sign, if sign.text() == "+" { "-" } else { "+" });
        let added = patched(&context.syntax.text, statement.range(), [&other]);
        let edit = edit! { at statement.first_line(), rarity 22;
            "this call draws the copy on one side, and no call draws the one on the other",
            "이 호출은 한쪽 조각을 그리는데, 반대쪽 조각을 그리는 호출이 없습니다"
        };
        edit.with([layout::after(statement, &added)])
    };
    let sums = call.arguments().into_iter().filter(|it| it.is_sum());
    several(sums.take(8).filter_map(Node::operation).map(mirrored))
}

examples! {
    whole("py", "def f(x, h):\n    «f(x - h, h)»\n")
        => "missing-statement": "def f(x, h):\n    f(x - h, h)\n    f(x + h, h)\n";
}
