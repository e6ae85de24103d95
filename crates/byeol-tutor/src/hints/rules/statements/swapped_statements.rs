//! Statements in the wrong order.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", STATEMENTS, |_, statement| {
    let next = statement.next_part()?;
    require(can_move(statement) && can_move(next))?;
    let rarity = if takes_from(statement, next) { 11 } else { 17 };
    let edit = edit! { at statement.first_line(), rarity rarity;
        "this and the statement after it run in the wrong order",
        "이 문장과 바로 다음 문장의 실행 순서가 바뀌었습니다"
    };
    edit.exchanging(statement, next).alone()
})
.twins(Twins::InOneFunction);

pub static FURTHER: Rule = Rule::guess("wrong-order", STATEMENTS, further).that(Effect::Moves);

/// How many statements one may have to pass.
const MAX_PASSED: usize = 4;

fn can_move(it: Node) -> bool {
    let is_fixed = matches!(it.kind(), Kind::Declaration | Kind::Return | Kind::Jump);
    it.is_statement() && !is_fixed && layout::has_room(it)
}

/// Whether it takes an item off the list that the next statement prints.
fn takes_from(statement: Node, next: Node) -> bool {
    let call = statement
        .first()
        .filter(|it| it.calls("pop shift remove pop_back"));
    call.and_then(Node::receiver)
        .is_some_and(|list| next.prints() && next.mentions(list.text()))
}

fn further<'a>(_: &Context, statement: Node<'a>) -> Found {
    require(can_move(statement) && statement.is(Kind::Statement) && statement.is_in_a_loop())?;
    let passed = |next: fn(Node<'a>) -> Option<Node<'a>>| {
        let others = std::iter::successors(next(statement), move |&it| next(it));
        others
            .take_while(|&it| can_move(it))
            .take(MAX_PASSED)
            .skip(1)
    };
    let earlier = passed(Node::previous_part).map(|other| {
        let edit = edit! { at statement.first_line(), rarity 21;
            "this runs too late: it must come before the statements above it",
            "이 문장이 너무 늦게 실행됩니다. 위의 문장들보다 먼저 실행돼야 합니다"
        };
        edit.with([layout::before(other, statement.text())])
    });
    let later = passed(Node::next_part).map(|other| {
        let edit = edit! { at statement.first_line(), rarity 21;
            "this runs too early: it must come after the statements below it",
            "이 문장이 너무 일찍 실행됩니다. 아래의 문장들보다 나중에 실행돼야 합니다"
        };
        edit.with([layout::after(other, statement.text())])
    });
    several(
        earlier
            .chain(later)
            .map(|it| it.with([layout::removal(statement)])),
    )
}

examples! {
    in_a_loop("c", "«stars();» blanks();") => "wrong-order": "blanks(); stars();";
    in_a_loop("py", "f()\n    g()\n    «h()»") => "wrong-order": "h()\n    f()\n    g()";
}
