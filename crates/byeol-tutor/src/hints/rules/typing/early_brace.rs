//! A statement that has landed outside its function, or between `}` and `else`.

use super::unparsed::is_refused;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-place", Sites::Source, find).when(is_refused);

/// A compiler may notice at the brace already, or only on the next line.
fn find(context: &Context, _: Node) -> Found {
    let (syntax, blamed) = (context.syntax, context.failure.complaint.line?);
    let upwards = (1..=blamed + 1).rev().filter_map(|it| syntax.line(it));
    let lines = Vec::from_iter(upwards.filter(|it| !it.is_empty()).take(4));
    let moved = |pair: &[std::ops::Range<usize>]| {
        let (line, above) = (pair[0].clone(), pair[1].clone());
        require(&syntax.text[above.clone()] == "}" && syntax.text[line.clone()].ends_with(';'))?;
        let (statement, brace) = (syntax.line_at(line.start), syntax.line_at(above.start));
        let below = Patch::insert(statement.end, format!("\n{}", &syntax.text[brace.clone()]));
        let edit = edit! { at line, rarity 9;
            "the `}}` above closes its block too early, and leaves this statement outside",
            "바로 위의 `}}`가 블록을 너무 일찍 닫아서 이 문장이 바깥에 남았습니다"
        };
        Some(edit.removing(brace.start..brace.end + 1).with([below]))
    };
    several(lines.windows(2).filter_map(moved))
}

examples! {
    in_a_loop("c", "if (i) {\n  }\n  «f();»\n  else n++;").refused("else without if")
        => "wrong-place": "if (i) {\n  f();\n  }\n  else n++;";
}
