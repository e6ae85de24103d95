//! A quotient that is tested, in a picture that repeats after every 3.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, |context, node| {
    require(is_among(node.operator(), "/ //") && context.grows_by(3))?;
    let number = Number::at(context, node).filter(|it| it.role == Role::Comparison)?;
    let shown = node.shown();
    let edit = edit! { at node, rarity 15;
        "{shown} keeps growing, and the picture repeats after every 3: this needs the remainder",
        "{shown} 값은 계속 커지는데 그림은 3마다 되풀이됩니다. 나머지를 구해야 합니다"
    };
    number.extended(edit, "{} % 3").alone()
});

examples! {
    in_a_loop("c", "if («i / 3» == 1) n++;") => "wrong-formula": "if (i / 3 % 3 == 1) n++;";
}
