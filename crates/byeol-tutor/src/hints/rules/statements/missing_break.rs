//! A case of a `switch` that runs on into the next.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", Sites::Of(Kind::Case), |_, case| {
    let last = case.last().filter(|it| {
        (matches!(it.kind(), Kind::Statement | Kind::If) || it.kind().is_loop())
            && case.next_part().is_some()
    })?;
    let edit = edit! { at last.first_line(), rarity 9;
        "this case does not end here, so the code of the next case runs too",
        "이 case가 여기서 끝나지 않아 다음 case의 코드까지 실행됩니다"
    };
    edit.with([layout::after(last, "break;")]).alone()
})
.that(Effect::Adds)
.twins(Twins::All);

examples! {
    in_a_loop("c", "switch (i) { case 0: «f();» default: g(); }") => "missing-statement": "switch (i) { case 0: f(); break; default: g(); }";
    in_a_loop("js", "switch (i) { case 0: «f();» default: g(); }") => "missing-statement": "switch (i) { case 0: f(); break; default: g(); }";
}
