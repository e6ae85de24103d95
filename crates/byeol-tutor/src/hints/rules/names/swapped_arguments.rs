//! Two arguments in each other's place.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "wrong-order",
    Sites::Of(Kind::Arguments),
    |context, list| {
        let (numbers, mut edits) = (
            Vec::from_iter(list.parts().filter(|&it| context.is_number(it)).take(5)),
            Vec::new(),
        );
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
    },
).twins(Twins::SameChange);

/// `string('*', n)`.
pub static OF_A_STRING: Rule = Rule::guess("wrong-order", CALLS, |_, call| {
    let [character, count] = call.arguments().try_into().ok()?;
    require(call.calls("string append assign") && Node::is(character, Kind::Character))?;
    let edit = edit! { at character.start()..count.end(), rarity 6;
        "a repeated string takes the count first, and the character after it",
        "글자를 반복한 문자열을 만들 때는 개수를 먼저, 글자를 나중에 적습니다"
    };
    edit.exchanging(character, count)
        .in_expression(call)
        .certain()
        .alone()
})
.only_in(&[&CPP])
.twins(Twins::All);

examples! {
    in_a_loop("c", "f(«n, i»);") => "wrong-order": "f(i, n);";
    in_a_loop("cpp", "cout << string(«'*', i»);") => "wrong-order": "cout << string(i, '*');";
}
