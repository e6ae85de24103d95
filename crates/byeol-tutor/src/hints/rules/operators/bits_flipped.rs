//! `~` for the opposite of a flag.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-operator", Sites::Of(Kind::Unary), |_, flip| {
    let sign = flip.children().next().filter(|it| it.text() == "~")?;
    Edit::new(8, sign, message()).becomes("1 - ").alone()
})
.twins(Twins::All);

pub fn message() -> Words {
    words! {
        "`~` flips every bit of a number, so it turns 1 into -2 and 0 into -1",
        "`~`는 수의 모든 비트를 뒤집습니다. 1은 -2가 되고 0은 -1이 됩니다"
    }
}

examples! {
    in_a_loop("py", "n = «~»n") => "wrong-operator": "n = 1 - n";
}
