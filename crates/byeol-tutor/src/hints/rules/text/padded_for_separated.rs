//! `setw`, where the picture has a separator between cells of any width.

use super::difference::named;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-printing", CALLS, find)
    .only_in(&[&CPP])
    .twins(Twins::SameChange);

fn find(context: &Context, call: Node) -> Found {
    require(call.calls("setw"))?;
    let (before, ..) = call.parent()?.operation_of("<<")?;
    let (.., cell) = call.parent()?.parent()?.operation_of("<<")?;
    let separated = |gap: &str| {
        let edit = edit! { at call, rarity 14;
            "this pads each cell to one width, and the picture has {due} between two cells, however wide they are",
            "칸마다 너비를 맞춰 찍는데, 그림에는 너비와 상관없이 칸 사이에 {due}이 있습니다"; due = named(gap)
        };
        edit.removing(before.end()..call.end())
            .surrounding(cell, "", &format!(" << \"{gap}\""))
    };
    let gaps = [" "]
        .into_iter()
        .chain(context.answer().uses(b'\t').then_some("\\t"));
    several(gaps.map(separated))
}

examples! {
    in_a_loop("cpp", "cout << «setw(3)» << i;") => "wrong-printing": "cout << i << \" \";";
}
