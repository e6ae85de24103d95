//! A value that is worked out from N before N has been read.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-place", ANYWHERE, |context, store| {
    let ((name, value), (reading, n)) = (store.store()?, context.variables.reading()?);
    let is_early = store.end() <= reading.start() && store.enclosing(Kind::Function).is_none_or(|it| it.holds(reading));
    require(is_early && value.mentions(n) && !context.variables.is_constant(name.text()))?;
    let again = layout::after(reading, &format!("{} = {};", name.text(), value.text()));
    let edit = edit! { at store.first_line(), rarity 8;
        "this is worked out before `{n}` has been read, and does not change afterwards; it belongs below the input",
        "`{n}` 값을 입력받기 전에 계산해서, 입력받은 뒤에도 그대로입니다. 입력 아래에서 계산해야 합니다"
    };
    edit.with(store.within(Kind::Statement).map(layout::removal)).with([again]).alone()
})
.that(Effect::Moves);

examples! {
    whole("cpp", "int main() {\nint n, w;\n«w = 2 * n»;\ncin >> n;\n}")
        => "wrong-place": "int main() {\nint n, w;\ncin >> n;\nw = 2 * n;\n}";
}
