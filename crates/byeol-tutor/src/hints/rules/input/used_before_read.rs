//! A value that is worked out from N before N has been read.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-place", ANYWHERE, find).that(Effect::Moves);

fn find(context: &Context, store: Node) -> Found {
    let (name, value) = store.store()?;
    let (reading, n) = context.variables.reading()?;
    let function = store.enclosing(Kind::Function);
    require(store.end() <= reading.start() && function.is_none_or(|it| it.holds(reading)))?;
    require(value.mentions(n) && !context.variables.is_constant(name.text()))?;
    let removal = store.within(Kind::Statement).map(layout::removal);
    let again = layout::after(reading, &format!("{} = {};", name.text(), value.text()));
    let edit = edit! { at store.first_line(), rarity 8;
        "this is worked out before `{n}` has been read, and does not change afterwards; it belongs below the input",
        "`{n}` 값을 입력받기 전에 계산해서, 입력받은 뒤에도 그대로입니다. 입력 아래에서 계산해야 합니다"
    };
    edit.with(removal).with([again]).alone()
}

examples! {
    whole("cpp", "int main() {\nint n, w;\n«w = 2 * n»;\ncin >> n;\n}")
        => "wrong-place": "int main() {\nint n, w;\ncin >> n;\nw = 2 * n;\n}";
}
