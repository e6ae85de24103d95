//! A line whose indent fits no block.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::repair("syntax", Sites::Source, find).when(|it| it.complains(Cause::Indentation));

fn find(context: &Context, _: Node) -> Found {
    let (syntax, line) = (context.syntax, context.blamed_line()?);
    let start = syntax.line_at(line.start).start;
    let above = Vec::from_iter(
        syntax.text[..start]
            .lines()
            .rev()
            .filter(|it| !it.trim().is_empty())
            .take(6),
    );
    let mut indents = Vec::from_iter(
        above
            .iter()
            .map(|it| it[..it.len() - it.trim_start().len()].to_owned()),
    );
    if above.first()?.trim_end().ends_with(':') {
        indents = vec![indents.remove(0) + layout::level(syntax)];
    }
    let indented = |(distance, indent): (u32, String)| {
        let edit = edit! { at line.clone(), rarity 6 + distance;
            "this line's indent fits no block: lines that belong together must start with the very same blanks",
            "이 줄의 들여쓰기가 어느 블록과도 맞지 않습니다. 같은 블록의 줄은 들여쓰기가 똑같아야 합니다"
        };
        edit.replacing(start..line.start, indent)
            .certain_if(distance == 0)
    };
    Some((0..).zip(indents).map(indented).collect())
}

examples! {
    in_a_loop("py", "f()\n     «g()»").crashing("  File \"Main.py\", line LINE\nIndentationError: unexpected indent")
        => "syntax": "f()\n    g()";
}
