//! A `\n` in a print that ends the row by itself.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("line-break", CALLS, |context, call| {
    let text = call.arguments().pop()?;
    let (rest, names) = (text.content()?.strip_suffix("\\n")?, call.vocabulary());
    let print = call.called_as(names.row_prints)?.shown();
    let edit = edit! { at text, rarity 6;
        "{print} adds a line break of its own, so with this `\\n` there are two, and a blank row",
        "{print} 함수가 이미 줄을 바꿉니다. `\\n`까지 있으면 두 번 바뀌어 빈 줄이 생깁니다"
    };
    let may_go = text.previous_part().is_none() && !context.syntax.grammar.has_c_strings;
    let line_break = text.end() - "\\n\"".len()..text.end() - 1;
    let gone = if rest.is_empty() && may_go {
        text.range()
    } else {
        line_break
    };
    edit.removing(gone).alone()
})
.twins(Twins::All);

examples! {
    in_a_loop("py", "print(«'\\n'»)") => "line-break": "print()";
    in_a_loop("c", "puts(«\"*\\n\"»);") => "line-break": "puts(\"*\");";
}
