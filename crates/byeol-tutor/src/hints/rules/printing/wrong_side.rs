//! Blanks that are taken off a row, or added to it, on the wrong side.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, find);

/// Such as `{:<4}`. With no sign, a text stands on the left and a number on the right.
pub static IN_A_FORMAT: Rule =
    Rule::guess("wrong-printing", Sites::Of(Kind::Text), |_, text| {
        let styles = text.text().match_indices(':').filter_map(|(at, _)| {
        let (start, style) = (text.start() + at + 1, text.text()[at + 1..].split_once('}')?.0);
        let width = style.trim_start_matches(['<', '^']);
        width.parse::<u8>().ok()?;
        let edit = edit! { at start..start + style.len(), rarity 11;
            "this does not put the value at the right end of its cell, where the picture has it",
            "그림에서는 값이 칸의 오른쪽 끝에 붙어 있는데, 이 서식은 그렇게 찍지 않습니다"
        };
        Some(edit.becomes(format!(">{width}")))
    });
        several(styles)
    })
    .only_in(&[&PYTHON])
    .twins(Twins::All);

fn find(context: &Context, call: Node) -> Found {
    let (callee, idioms) = (call.callee()?, context.idioms);
    let strip_end = idioms.strip_end?;
    let mut edits = Vec::new();
    for &(_, right) in idioms.pads.iter().filter(|(wrong, _)| call.calls(wrong)) {
        let edit = edit! { at callee, rarity 10;
            "this puts the blanks on the wrong side of the row",
            "공백을 채우는 방향이 맞지 않습니다"
        };
        edits.push(edit.becomes(right));
    }
    if call.calls(idioms.strips_start) {
        let edit = edit! { at callee, rarity 10;
            "this also takes away the blanks at the start of the row, which belong to the picture",
            "출력할 줄의 앞 공백까지 지워 버립니다. 앞 공백은 그림의 일부입니다"
        };
        edits.push(edit.becomes(strip_end));
    }
    let strips = call.calls(idioms.strips_start) || call.calls(strip_end);
    if strips && call.ancestors().any(Node::is_a_print) {
        let edit = edit! { at callee, rarity 13;
            "this strips blanks from the row that the answer needs",
            "정답에 있어야 할 공백을 지워 버립니다"
        };
        let row = call.receiver();
        edits.extend(row.map(|row| edit.removing(row.end()..call.end())));
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print(f'{i:«<4»}')") => "wrong-printing": "print(f'{i:>4}')";
    in_a_loop("py", "print(row.«strip»())") => "wrong-printing": "print(row.rstrip())";
    in_a_loop("js", "f(row.«padEnd»(n));") => "wrong-printing": "f(row.padStart(n));";
}
