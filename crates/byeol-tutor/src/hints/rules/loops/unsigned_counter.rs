//! A counter that has no sign, and so never gets below 0.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-type", Sites::Of(Kind::For), |context, the_loop| {
    let (name, _, bound) = the_loop.condition()?.operation_of(">=")?;
    let stated = context.variables.declaration(name)?.parent()?.field("type")?;
    let has_no_sign = stated.text().contains("unsigned") || stated.text().ends_with("size_t");
    require(has_no_sign && bound.integer() == Some(0))?;
    let shown = name.shown();
    let edit = edit! { at stated, rarity 6, certain;
        "this type has no negative numbers, so {shown} never gets below 0, and its loop does not end there",
        "이 자료형에는 음수가 없습니다. {shown} 값이 0보다 작아지지 않아서 반복문이 끝나지 않습니다"
    };
    edit.becomes("int").alone()
})
.only_in(&[&C, &CPP]);

examples! {
    in_a_loop("c", "for («size_t» k = i; k >= 0; k--) f();") => "wrong-type": "for (int k = i; k >= 0; k--) f();";
}
