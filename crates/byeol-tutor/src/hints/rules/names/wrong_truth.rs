//! A flag that gets the opposite of its value.

use crate::hints::rules::prelude::*;

const OPPOSITES: [(&str, &str); 4] = [
    ("true", "false"),
    ("false", "true"),
    ("True", "False"),
    ("False", "True"),
];

pub static RULE: Rule = Rule::calculation(
    "wrong-operator",
    Sites::Where(|it| it.is_leaf()),
    |_, flag| {
        let (own, other) = OPPOSITES.into_iter().find(|it| it.0 == flag.text())?;
        let is_used = flag.is_in_any(&[Kind::Declarator, Kind::Assignment, Kind::Return]);
        let own_function = flag.argument_of().and_then(Node::called_function);
        require(is_used || own_function.is_some())?;
        let edit = edit! { at flag, rarity 11;
            "this is `{own}`, so what depends on it happens the wrong way round",
            "이 값이 `{own}`여서, 이 값에 따라 갈리는 동작이 거꾸로 일어납니다"
        };
        edit.becomes(other).in_expression(flag).alone()
    },
)
.naming_a_trap();

examples! {
    in_a_loop("py", "shifted = «True»") => "wrong-operator": "shifted = False";
}
