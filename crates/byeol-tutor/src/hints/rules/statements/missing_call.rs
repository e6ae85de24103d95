//! A recursive call for one side, with none for the other.

use crate::hints::rules::prelude::*;
use crate::syntax::patched;

pub static RULE: Rule = Rule::guess("missing-statement", CALLS, find).that(Effect::Adds);

fn find(context: &Context, call: Node) -> Found {
    let statement = call
        .within(Kind::Statement)
        .filter(|&it| layout::has_room(it))?;
    let name = call.callee()?.text();
    require(
        call.ancestors()
            .any(|it| it.is(Kind::Function) && it.is_named(name)),
    )?;
    let mirrored = |(_, sign, _): (Node, Node, Node)| {
        let other = Patch::new(sign, if sign.text() == "+" { "-" } else { "+" });
        let added = layout::after(
            statement,
            &patched(&context.syntax.text, statement.range(), [&other]),
        );
        edit! { at statement.first_line(), rarity 22;
            "this call draws the copy on one side, and no call draws the one on the other",
            "이 호출은 한쪽 조각을 그리는데, 반대쪽 조각을 그리는 호출이 없습니다"
        }
        .with([added])
    };
    let sums = call
        .arguments()
        .into_iter()
        .filter(|it| it.is_sum())
        .take(8);
    Some(sums.filter_map(Node::operation).map(mirrored).collect())
}

examples! {
    whole("py", "def f(x, h):\n    «f(x - h, h)»\n")
        => "missing-statement": "def f(x, h):\n    f(x - h, h)\n    f(x + h, h)\n";
}
