//! A line whose indent fits no block.

use crate::hints::rules::pasted::lost_indent::has_a_bare_header;
use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::repair("syntax", Sites::Source, find).when(|it| it.complains(Cause::Indentation));

fn find(context: &Context, _: Node) -> Found {
    require(!has_a_bare_header(context))?;
    let (syntax, line) = (context.syntax, context.blamed_line()?);
    let start = syntax.line_at(line.start).start;
    let upwards = syntax.text[..start].lines().rev();
    let above = Vec::from_iter(upwards.filter(|it| !it.trim().is_empty()).take(6));
    let indent_of = |line: &str| line[..line.len() - line.trim_start().len()].to_owned();
    let indents = match above.first()?.trim_end().ends_with(':') {
        true => vec![indent_of(above[0]) + layout::level(syntax)],
        false => above.into_iter().map(indent_of).collect(),
    };
    several((0..).zip(indents).map(|(distance, indent)| {
        let edit = edit! { at line.clone(), rarity 6 + distance;
            "this line's indent fits no block: lines that belong together must start with the very same blanks",
            "이 줄의 들여쓰기가 어느 블록과도 맞지 않습니다. 같은 블록의 줄은 들여쓰기가 똑같아야 합니다"
        };
        let edit = edit.certain_if(distance == 0);
        edit.replacing(start..line.start, indent)
    }))
}

examples! {
    in_a_loop("py", "f()\n     «g()»").crashing("  File \"Main.py\", line LINE\nIndentationError: unexpected indent")
        => "syntax": "f()\n    g()";
}
