//! `<` for `<=`, or the reverse, in a macro that stands for a loop. Such code has no tree.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("off-by-one", Sites::Of(Kind::MacroValue), |_, value| {
    let code = value.text();
    require(code.trim_start().starts_with("for"))?;
    let at = code.find('<')?;
    let start = value.start() + at;
    let edit = match code[at..].starts_with("<=") {
        true => edit! { at start..start + 2, rarity 13;
            "each loop that is written with this macro runs once too often",
            "이 매크로로 쓴 반복문은 모두 한 번씩 더 돕니다"
        }
        .becomes("<"),
        false => edit! { at start..start + 1, rarity 14;
            "each loop that is written with this macro runs once too few",
            "이 매크로로 쓴 반복문은 모두 한 번씩 덜 돕니다"
        }
        .becomes("<="),
    };
    edit.alone()
})
.only_in(&[&C, &CPP])
.when(|it| it.failure.verdict.is_about_the_output());

examples! {
    whole("c", "#define rep(i, n) for (int i = 0; i «<=» n; i++)\n")
        => "off-by-one": "#define rep(i, n) for (int i = 0; i < n; i++)\n";
    whole("c", "#define rep(i) for (int i = 0; i «<»칸 && i <= 9; i++)\n")
        => "off-by-one": "#define rep(i) for (int i = 0; i <=칸 && i <= 9; i++)\n";
}
