//! A flag that is turned one way, and never back.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Of(Kind::If), find).that(Effect::Adds);

pub static NEVER_FLIPPED: Rule = Rule::guess(
    "wrong-operator",
    Sites::Of(Kind::Assignment),
    |context, store| {
        let (name, value) = store.store().filter(|_| store.is_in_a_loop())?;
        require(is_among(value.text(), "true false True False"))?;
        let (shown, not) = (
            name.shown(),
            if context.syntax.grammar.is_indented {
                "not "
            } else {
                "!"
            },
        );
        let edit = edit! { at value, rarity 13;
            "this always gives {shown} the same value, and it must be turned round each time",
            "{shown}에 언제나 같은 값을 넣는데, 매번 참과 거짓이 뒤바뀌어야 합니다"
        };
        edit.becomes(format!("{not}{}", name.text())).alone()
    },
);

fn find(context: &Context, branch: Node) -> Found {
    let (flag, _, first) = branch.condition()?.operation_of("== ===")?;
    let [only] = branch.body()?.statements()[..] else {
        return None;
    };
    let (name, _) = only
        .first()?
        .store()
        .filter(|it| it.0.text() == flag.text())?;
    require(
        branch.field("alternative").is_none() && branch.is_in_a_loop() && layout::has_room(branch),
    )?;
    let (shown, grammar) = (name.shown(), context.syntax.grammar);
    let edit = edit! { at branch.first_line(), rarity 12;
        "this turns {shown} one way, and nothing ever turns it back",
        "{shown} 값을 한쪽으로만 바꾸고, 되돌리는 코드는 없습니다"
    };
    let otherwise = if grammar.is_indented { "else:" } else { "else" };
    let back = format!(
        "{otherwise} {} = {}{}",
        name.text(),
        first.text(),
        grammar.statement_end()
    );
    edit.with([layout::after(branch, &back)]).alone()
}

examples! {
    in_a_loop("py", "up = «False»") => "wrong-operator": "up = not up";
    in_a_loop("c", "f();\n  «if (n == 0) n = 1;»") => "missing-statement": "f();\n  if (n == 0) n = 1;\n  else n = 0;";
}
