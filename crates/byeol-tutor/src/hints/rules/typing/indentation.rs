//! A line whose indent fits no block.

use std::ops::Range;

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
    let misfit = |line: Range<usize>, rarity| {
        edit! { at line, rarity rarity;
            "this line's indent fits no block: lines that belong together must start with the very same blanks",
            "이 줄의 들여쓰기가 어느 블록과도 맞지 않습니다. 같은 블록의 줄은 들여쓰기가 똑같아야 합니다"
        }
    };
    // Python takes a block's indent from its first line, which may be the one that is out of step.
    let own = &syntax.text[start..line.start];
    let first_of_its_block = || {
        let [first, header, ..] = above[..] else {
            return None;
        };
        let is_between = (indent_of(header).len() + 1..indent_of(first).len()).contains(&own.len());
        require(header.trim_end().ends_with(':') && is_between)?;
        let at = syntax.text[..start].rfind(first)?;
        let code = at + indent_of(first).len();
        let is_repeated = syntax.text[line.end..]
            .lines()
            .nth(1)
            .is_some_and(|it| indent_of(it) == own);
        Some(
            misfit(code..at + first.len(), if is_repeated { 5 } else { 7 })
                .replacing(at..code, own),
        )
    };
    let of_the_first = first_of_its_block();
    let indents = match above.first()?.trim_end().ends_with(':') {
        true => vec![indent_of(above[0]) + layout::level(syntax)],
        false => above.into_iter().map(indent_of).collect(),
    };
    let of_this_one = (0..).zip(indents).map(|(distance, indent)| {
        let edit = misfit(line.clone(), 6 + distance).certain_if(distance == 0);
        edit.replacing(start..line.start, indent)
    });
    several(of_this_one.chain(of_the_first))
}

examples! {
    whole("py", "while k:\n      «f()»\n    g()\n    h()\n").crashing("  File \"Main.py\", line 3\nIndentationError: unindent does not match")
        => "syntax": "while k:\n    f()\n    g()\n    h()\n";
    in_a_loop("py", "f()\n     «g()»").crashing("  File \"Main.py\", line LINE\nIndentationError: unexpected indent")
        => "syntax": "f()\n    g()";
}
