//! A cell that is padded, but to another width, on another side or with another character than the picture has.

use crate::hints::rules::prelude::*;

/// `{:2d}` and `{x:<3}`.
pub static IN_BRACES: Rule = Rule::guess("wrong-text", Sites::Literals, in_braces)
    .only_in(&[&PYTHON])
    .twins(Twins::SameChange);

pub static WITHOUT_ZEROS: Rule = Rule::guess("wrong-printing", CALLS, |context, width| {
    require(width.calls("setw") && !context.syntax.root().mentions("setfill"))?;
    let edit = edit! { at width, rarity 10;
        "`setw` pads with blanks unless it is told otherwise, and the picture has zeros there",
        "`setw`는 따로 정해 주지 않으면 공백으로 채우는데, 그림에는 그 자리에 0이 있습니다"
    };
    edit.wrapping(width, "std::setfill('0') << {}").alone()
})
.only_in(&[&CPP]);

fn in_braces(_: &Context, literal: Node) -> Found {
    let text = literal.text();
    let others = |(colon, _)| {
        let style = text[colon + 1..].split_once('}')?.0.trim_end_matches('d');
        let width: u8 = style
            .trim_start_matches(['<', '>'])
            .parse()
            .ok()
            .filter(|it| (1..10).contains(it))?;
        let (start, side) = (
            literal.start() + colon + 1,
            style.trim_end_matches(|c: char| c.is_ascii_digit()),
        );
        let zero = if style.starts_with('0') { "0" } else { "" };
        let mut styles = Vec::from_iter(["", "0", "<", ">"].map(|it| format!("{it}{width}")));
        styles.extend([width - 1, width + 1].map(|it| format!("{side}{zero}{it}")));
        let edit = edit! { at start..start + style.len(), rarity 11;
            "this format does not pad the value as the picture has it: compare a cell's width, its side and what fills it",
            "이 서식으로는 값이 그림과 다르게 채워집니다. 한 칸의 너비와 정렬 방향, 채우는 글자를 그림과 비교해 보세요"
        };
        Some(styles.into_iter().map(move |it| edit.clone().becomes(it)))
    };
    several(text.match_indices(':').filter_map(others).flatten())
}

examples! {
    in_a_loop("cpp", "cout << «setw(2)» << i;") => "wrong-printing": "cout << std::setfill('0') << setw(2) << i;";
    in_a_loop("py", "f('{:«2»d}'.format(i))") => "wrong-text": "f('{:02d}'.format(i))";
    in_a_loop("py", "f(f'{i:«<3»}')") => "wrong-text": "f(f'{i:<4}')";
}
