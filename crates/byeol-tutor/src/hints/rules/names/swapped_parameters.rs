//! Two parameters in another order than all the calls give them.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "wrong-order",
    Sites::Of(Kind::Function),
    |context, function| {
        require(
            context
                .syntax
                .calls(function.declared_name()?.text())
                .count()
                > 1,
        )?;
        let parameters = function.parameters();
        let swapped = |pair: &[Node]| {
            let (one, other) = (pair[0].declared_name()?, pair[1].declared_name()?);
            require(pair[0].stated_type() == pair[1].stated_type())?;
            let (first, second) = (one.shown(), other.shown());
            let edit = edit! { at one.start()..other.end(), rarity 14;
                "{first} and {second} are in each other's place: the calls give their values in the other order",
                "{first}, {second} 매개변수의 자리가 서로 바뀌었습니다. 호출하는 곳에서는 값을 반대 순서로 넘깁니다"
            };
            Some(edit.exchanging(one, other))
        };
        several(parameters.windows(2).filter_map(swapped))
    },
);

examples! {
    whole("py", "def f(«a, b»): f(a, 1)\nf(1, 2)\n") => "wrong-order": "def f(b, a): f(a, 1)\nf(1, 2)\n";
}
