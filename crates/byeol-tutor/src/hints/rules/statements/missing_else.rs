//! A statement after an `if`, that must run only where the test fails.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "wrong-keyword",
    Sites::Of(Kind::Statement),
    |context, statement| {
        let above = statement
            .previous_part()
            .filter(|it| it.is(Kind::If) && it.prints())?;
        let has_an_else = above.all().any(|it| it.is_leaf() && it.text() == "else");
        require(!has_an_else && statement.prints() && layout::has_room(statement))?;
        let otherwise = match context.syntax.grammar.is_indented {
            true => format!(
                "else:\n{}{}",
                statement.indent(),
                layout::level(context.syntax)
            ),
            false => "else ".to_owned(),
        };
        let edit = edit! { at statement.first_line(), rarity 11;
            "this also runs when the `if` above it has printed, and only one of the two may",
            "위의 if에서 이미 찍었을 때도 이 코드가 실행됩니다. 둘 중 하나만 실행돼야 합니다"
        };
        // The two become one statement, so both are a part of the change.
        let edit = edit.with([Patch::insert(above.start(), "")]);
        edit.replacing(statement, otherwise + statement.text())
            .alone()
    },
);

examples! {
    in_a_loop("c", "if (i) puts(\"*\"); «puts(\"-\");»") => "wrong-keyword": "if (i) puts(\"*\"); else puts(\"-\");";
    in_a_loop("py", "if i: print(1)\n    «print(2)»") => "wrong-keyword": "if i: print(1)\n    else:\n        print(2)";
}
