//! `main` returns something other than 0.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("exit-status", Sites::Of(Kind::Return), |_, statement| {
    let status = statement.first()?;
    require(statement.is_in_main() && status.text() != "0")?;
    let edit = edit! { at status, rarity 6, certain;
        "the judge takes any value but 0 from `main` as an error",
        "`main`이 0이 아닌 값을 돌려주면 채점기는 오류로 봅니다"
    };
    edit.becomes("0").alone()
})
.only_in(&[&C, &CPP])
.when(|it| it.found(Code::Crash));

examples! {
    whole("c", "int main() { return «1»; }").crashing("") => "exit-status": "int main() { return 0; }";
}
