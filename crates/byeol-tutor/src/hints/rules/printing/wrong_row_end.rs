//! A print that ends the row where it must not, or the reverse.

use super::keywords::{with_keyword, without_argument};
use crate::hints::rules::prelude::*;

pub static BY_FUNCTION: Rule = Rule::guess("line-break", CALLS, other_function);
pub static BY_KEYWORD: Rule = Rule::guess("line-break", CALLS, other_keyword);
pub static IN_A_STREAM: Rule = Rule::guess("line-break", BINARIES, other_last_piece);
pub static OF_EVERY_CELL: Rule = Rule::guess("line-break", Sites::Source, of_every_cell);

fn ends_the_row() -> Words {
    words! {
        "this ends the row each time that it prints, but the row must go on here",
        "여기서 출력할 때마다 줄이 바뀌는데, 아직 같은 줄에 이어서 찍어야 합니다"
    }
}

fn keeps_the_row() -> Words {
    words! {
        "the row must end here, but this prints no line break",
        "여기서 출력의 한 줄이 끝나야 하는데 줄바꿈을 출력하지 않습니다"
    }
}

fn other_function(context: &Context, call: Node) -> Found {
    let exchanged = |others: &[(&str, &str, u32)], message: fn() -> Words| {
        others.iter().find_map(|&(name, other, rarity)| {
            Some(Edit::new(rarity, call.called_as(name)?, message()).becomes(other))
        })
    };
    match exchanged(context.idioms.ends_the_row, ends_the_row) {
        Some(edit) if call.arguments().len() == 1 => {
            let value = call.first_argument()?;
            // Node's stream takes no number.
            match call.calls("console.log") && context.is_number(value) {
                true => edit.wrapping(value, "String({})").alone(),
                false => edit.alone(),
            }
        }
        _ => exchanged(context.idioms.keeps_the_row, keeps_the_row)?.alone(),
    }
}

fn other_keyword(_: &Context, call: Node) -> Found {
    let keyword = call.vocabulary().row_end_keyword;
    require(!keyword.is_empty() && call.calls(call.vocabulary().row_prints))?;
    if let Some(end) = call.keyword(keyword) {
        let edit = Edit::new(12, end, keeps_the_row());
        return edit.with([without_argument(end)]).alone();
    }
    let edit = Edit::new(10, call.first_line(), ends_the_row());
    edit.with([with_keyword(call, keyword, "")?]).alone()
}

fn other_last_piece(_: &Context, chain: Node) -> Found {
    let (left, _, last) = chain.operation_of("<<")?;
    require(chain.is_in(Kind::Statement))?;
    if !last.ends_a_row() {
        let edit = Edit::new(14, chain.first_line(), keeps_the_row());
        return edit.wrapping(chain, "{} << \"\\n\"").alone();
    }
    require(left.is(Kind::Binary))?;
    let edit = Edit::new(10, last, ends_the_row());
    edit.removing(left.end()..last.end()).alone()
}

/// Whoever knows only the print that ends a row uses it in each of the inner loops.
fn of_every_cell(context: &Context, source: Node) -> Found {
    let is_a_cell = |it: &Node| it.enclosing_loop().is_some_and(Node::is_in_a_loop);
    let finds: [Find; 3] = [other_function, other_keyword, other_last_piece];
    let prints = source
        .all()
        .filter(|it| it.is(Kind::Call) || it.is(Kind::Binary))
        .filter(is_a_cell);
    let edits = prints.flat_map(|it| {
        finds
            .into_iter()
            .filter_map(move |find| find(context, it))
            .flatten()
    });
    let mut edits = edits.filter(|it| it.message == ends_the_row());
    let mut edit = edits.next()?;
    edits.for_each(|other| edit.join(&other));
    require(!edit.repeats.is_empty())?;
    edit.rarer_by(3).alone()
}

examples! {
    in_a_loop("py", "for j in a: «print(' ')»\n    for j in b: print(j)\n    print()")
        => "line-break": "for j in a: print(' ', end=\"\")\n    for j in b: print(j, end=\"\")\n    print()";
    in_a_loop("js", "«console.log»(i);") => "line-break": "process.stdout.write(String(i));";
    in_a_loop("java", "System.out.«println»(\"*\");") => "line-break": "System.out.print(\"*\");";
    in_a_loop("js", "«console.log»('*');") => "line-break": "process.stdout.write('*');";
    in_a_loop("py", "«print('*')»") => "line-break": "print('*', end=\"\")";
    in_a_loop("cpp", "cout << \"*\" << «endl»;") => "line-break": "cout << \"*\";";
}
