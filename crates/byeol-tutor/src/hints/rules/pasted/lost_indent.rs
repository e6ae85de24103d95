//! Python whose blocks have lost their indent: one of them, or all.

use super::layouts::{Line, layouts, lines_of};
use super::{entities, line_numbers};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("syntax", Sites::Source, |context, _| {
    let lines = lines_of(&context.syntax.text);
    let (edit, layouts) = (remark(context, &lines)?, layouts(&lines));
    let edit = edit.certain_if(layouts.len() == 1);
    several(layouts.into_iter().map(|it| edit.clone().with(it)))
})
.when(|it| it.complains(Cause::Indentation))
.that(Effect::Cleans);

pub static UNPROVED: Rule = Rule::observation("syntax", |context, _| {
    remark(context, &lines_of(&context.syntax.text))?.alone()
})
.when(|it| it.complains(Cause::Indentation));

/// Whether a line that opens a block has none below it.
pub fn has_a_bare_header(context: &Context) -> bool {
    lines_of(&context.syntax.text).windows(2).any(is_lost)
}

fn is_lost(pair: &[Line]) -> bool {
    pair[0].opens_a_block() && pair[1].depth() <= pair[0].depth()
}

fn remark(context: &Context, lines: &[Line]) -> Option<Edit> {
    let text = &context.syntax.text;
    require(line_numbers::line_numbers(text).is_none() && entities::entities(text).is_empty())?;
    let mut lost = lines.windows(2).filter(|it| is_lost(it));
    let [header, body] = lost.next()? else {
        return None;
    };
    let (keyword, above) = (header.keyword(), context.syntax.line_number(header.start));
    let message = match lost.next() {
        None => words! {
            "this line is the body of the `{keyword}` on line {above}, and has lost its indent: every line of that body must start further right than the `{keyword}`",
            "이 줄은 {above}번째 줄 `{keyword}` 문의 본문인데 들여쓰기가 빠졌습니다. 본문에 속한 줄은 모두 `{keyword}`보다 안쪽에서 시작해야 합니다"
        },
        Some(_) => words! {
            "the code has lost its indents from here on, as happens when it is copied from a page: under each line that ends in `:`, indent the lines that belong to it",
            "여기부터 들여쓰기가 사라졌습니다. 웹이나 슬라이드에서 복사하면 이렇게 되곤 합니다. `:`로 끝나는 줄마다 거기에 속한 줄을 들여 쓰세요"
        },
    };
    let mark = context
        .syntax
        .line(context.syntax.line_number(body.start))?;
    Some(Edit::new(4, mark, message))
}

#[cfg(test)]
const NO_BLOCK: &str =
    "  File \"Main.py\", line LINE\nIndentationError: expected an indented block";

examples! {
    whole("py", "for i in range(3):  # rows\n«print(i)»\n").crashing(NO_BLOCK)
        => "syntax": "for i in range(3):  # rows\n    print(i)\n";
    whole("py", "for i in a:\n«for j in b:»\n\tprint(i, end='')\nprint()\n").crashing(NO_BLOCK)
        => "syntax": "for i in a:\n\tfor j in b:\n\t\tprint(i, end='')\n\tprint()\n";
    whole("py", "for i in a:\n  for j in b:\n«f(j)»\n    g()\n  h()\n").crashing(NO_BLOCK)
        => "syntax": "for i in a:\n  for j in b:\n    f(j)\n    g()\n  h()\n";
}
