//! A name from a library that no line brings in.

use super::unknown::{unknown_name_rule, uses_if_unknown};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = unknown_name_rule("not-declared", |context, name| {
    uses_if_unknown(context, name)?;
    let (word, syntax) = (name.text(), context.syntax);
    let edit = edit! { at name, rarity 5, certain;
        "`{word}` comes from a library, and no line at the top of the file brings it in",
        "`{word}`의 정의는 라이브러리에 있는데, 파일 맨 위에서 그것을 불러오지 않았습니다"
    };
    let mut lines = context.idioms.imports.to_vec();
    lines.retain(|(line, names)| is_among(word, names) && !syntax.text.contains(line));
    let adding = |(line, _)| edit.clone().with([layout::at_top(syntax, line)]);
    several(lines.into_iter().map(adding))
});

examples! {
    whole("py", "f()\n«sys».exit()").crashing("  File \"Main.py\", line LINE\nNameError: name 'sys' is not defined")
        => "not-declared": "import sys\nf()\nsys.exit()";
}
