//! The sides of a subtraction or a copy, or two pieces of a row, the wrong way round.

use crate::hints::rules::prelude::*;

pub static OF_NUMBERS: Rule = Rule::guess("wrong-order", BINARIES, |context, node| {
    let (left, _, right) = node.operation_of("- / // % **")?;
    require(context.is_number(node) && (!left.is(Kind::Binary) || left.operator() == "*"))?;
    // `2 % i` and `2 / i` only tell the first few values apart.
    require(!right.is(Kind::Number) || is_among(node.operator(), "- **"))?;
    let edit = edit! { at node, rarity 13;
        "the two sides of this operation are the wrong way round",
        "이 연산의 왼쪽과 오른쪽이 서로 바뀌었습니다"
    };
    let whole = node.whole_calculation();
    edit.exchanging(left, right).in_expression(whole).alone()
})
.twins(Twins::InOneFunction);

pub static OF_TEXTS: Rule = Rule::guess("wrong-order", BINARIES, |context, node| {
    let (left, sign, right) = node.operation_of("+ <<")?;
    let before = left
        .operation_of(sign.text())
        .map_or(left, |(.., last)| last);
    require(!context.is_number(node) && !before.is_a_print())?;
    let edit = edit! { at before.start()..right.end(), rarity 15;
        "these two pieces are joined in the wrong order",
        "이 두 조각을 잇는 순서가 바뀌었습니다"
    };
    edit.exchanging(before, right).alone()
})
.twins(Twins::InOneFunction);

pub static OF_A_COPY: Rule = Rule::guess("wrong-order", Sites::Of(Kind::Assignment), |_, copy| {
    let (target, _, source) = copy.operation_of("=")?;
    require(source.is_name_or_cell() && source.kind() == target.kind() && copy.is_in(Kind::Statement))?;
    let (from, to) = (source.shown(), target.shown());
    let edit = edit! { at copy, rarity 13;
        "`=` copies from right to left, so this overwrites {to} with {from}; it must go the other way",
        "`=`는 오른쪽 값을 왼쪽에 넣습니다. {to} 값이 {from} 값으로 덮이는데, 방향이 반대여야 합니다"
    };
    edit.exchanging(target, source).alone()
})
.twins(Twins::InOneFunction);

examples! {
    in_a_loop("cpp", "cout << «stars << pad» << endl;") => "wrong-order": "cout << pad << stars << endl;";
    in_a_loop("c", "«t[i][n] = t[n][i]»;") => "wrong-order": "t[n][i] = t[i][n];";
    in_a_loop("js", "f('*'.repeat(«i - n»));") => "wrong-order": "f('*'.repeat(n - i));";
    in_a_loop("py", "print(«stars + pad»)") => "wrong-order": "print(pad + stars)";
}
