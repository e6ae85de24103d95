//! A recursive call that is missing: that for the other side, or any at all.

use crate::hints::rules::prelude::*;
use crate::syntax::patched;

pub static RULE: Rule = Rule::guess("missing-statement", CALLS, find).that(Effect::Adds);
pub static AFTER_A_BASE_CASE: Rule = Rule::guess(
    "missing-statement",
    Sites::Of(Kind::Function),
    after_a_base_case,
)
.that(Effect::Adds);

fn after_a_base_case(context: &Context, function: Node) -> Found {
    let (body, name) = (function.body()?, function.declared_name()?.text());
    let base_case = *body.statements().first()?;
    let (size, ..) = base_case.condition()?.operation_of("== === < <=")?;
    let parameters = Vec::from_iter(
        function
            .parameters()
            .into_iter()
            .filter_map(Node::declared_name)
            .map(Node::text),
    );
    require(
        base_case.is(Kind::If) && base_case.has(Kind::Return) && parameters.contains(&size.text()),
    )?;
    require(function.recursive_calls().is_empty())?;
    let edit = edit! { at layout::end_of(body), rarity 15;
        "`{name}` has a base case, but it ends here without calling itself for the next smaller figure",
        "`{name}` 함수에 종료 조건은 있는데, 한 단계 작은 그림을 그리는 재귀 호출 없이 여기서 끝납니다"
    };
    let smaller = format!("{} - 1", size.text());
    let arguments = Vec::from_iter(
        parameters
            .iter()
            .map(|&it| if it == size.text() { &smaller } else { it }),
    );
    let call = format!(
        "{name}({}){}",
        arguments.join(", "),
        context.syntax.grammar.statement_end()
    );
    edit.with(layout::appended(body, &call)?).alone()
}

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
    whole("py", "def f(k, n):\n    if k == 0: return\n    «g(k)»\n")
        => "missing-statement": "def f(k, n):\n    if k == 0: return\n    g(k)\n    f(k - 1, n)\n";
    whole("py", "def f(x, h):\n    «f(x - h, h)»\n")
        => "missing-statement": "def f(x, h):\n    f(x - h, h)\n    f(x + h, h)\n";
}
