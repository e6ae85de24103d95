//! Two arguments in each other's place.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("wrong-order", Sites::Of(Kind::Arguments), find).twins(Twins::SameChange);

fn find(context: &Context, list: Node) -> Found {
    // C takes a character for a number, and the reverse.
    let is_own = list.parent()?.called_function().is_some() && context.syntax.grammar.has_c_strings;
    let is_a_number = |&it: &Node| context.is_number(it) || (is_own && it.is(Kind::Character));
    let numbers = Vec::from_iter(list.parts().filter(is_a_number).take(5));
    let mut edits = Vec::new();
    for (at, &one) in numbers.iter().enumerate() {
        for &other in &numbers[at + 1..] {
            let (first, second) = (one.shown(), other.shown());
            let edit = edit! { at one.start()..other.end(), rarity 13;
                "{first} and {second} are in each other's place: compare with the order of the function's parameters",
                "{first}, {second} 두 인자의 자리가 바뀌었습니다. 함수가 인자를 받는 순서와 비교해 보세요"
            };
            edits.push(edit.exchanging(one, other));
        }
    }
    Some(edits)
}

/// `string('*', n)`.
pub static OF_A_STRING: Rule = Rule::guess("wrong-order", Sites::Of(Kind::Arguments), |_, list| {
    let [letter, count]: [Node; 2] = Vec::from_iter(list.parts()).try_into().ok()?;
    let call = list.within(Kind::Call);
    let is_declared =
        list.is_in(Kind::Declarator) && list.statement()?.stated_type().ends_with("string");
    require(letter.is(Kind::Character) && (is_declared || call?.calls("string append assign")))?;
    let edit = edit! { at letter.start()..count.end(), rarity 6, certain;
        "a repeated string takes the count first, and the character after it",
        "글자를 반복한 문자열을 만들 때는 개수를 먼저, 글자를 나중에 적습니다"
    };
    edit.exchanging(letter, count).in_expression(call).alone()
})
.only_in(&[&CPP])
.twins(Twins::All);

examples! {
    in_a_loop("c", "f(«n, i»);") => "wrong-order": "f(i, n);";
    in_a_loop("cpp", "cout << string(«'*', i»);") => "wrong-order": "cout << string(i, '*');";
}
