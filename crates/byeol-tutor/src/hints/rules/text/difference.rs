//! Naming a few printed characters, and how one text differs from another.

use crate::model::unescaped;
use crate::words::{Words, words};

/// `written` is as between quotes. In Korean it ends in a consonant, so that 이 and 을 can follow.
pub fn named(written: &str) -> Words {
    let count = written.len();
    match written {
        " " => words!("a blank", "공백"),
        "\\t" | "\t" => words!("a tab", "탭"),
        "\\n" => words!("a line break", "줄바꿈"),
        _ if written.bytes().all(|it| it == b' ') => words!("{count} blanks", "공백 {count}칸"),
        _ => words!("`{written}`", "`{written}` 모양"),
    }
}

/// Says what the picture has in the place of the piece that differs.
pub fn difference(own: &str, new: &str) -> Words {
    let [own, new] = [own, new].map(|it| unescaped(it).unwrap_or_else(|| it.into()));
    let start = own.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = own[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    let name = |text: &[u8]| {
        named(
            &String::from_utf8_lossy(text)
                .replace('\\', "\\\\")
                .replace('\n', "\\n")
                .replace('\t', "\\t"),
        )
    };
    let (gone, added) = (&own[start..own.len() - end], &new[start..new.len() - end]);
    let is_a_gap = |it: &[u8]| {
        it.iter()
            .all(|&it| it != b'%' && !it.is_ascii_alphanumeric())
    };
    let moves = |from: &[u8], to: &[u8]| {
        let mut splits = (1..from.len()).map(|at| from.split_at(at));
        splits
            .find(|(gap, cell)| {
                is_a_gap(gap) && !cell.trim_ascii().is_empty() && [cell, *gap].concat() == to
            })
            .map(|it| name(it.0))
    };
    if let Some(gap) = moves(&own, &new).filter(|_| !gone.is_empty()) {
        return words! {
            "this prints {gap} before the cell, and the picture has it after",
            "칸 앞에 {gap}을 찍는데, 그림에는 그것이 칸 뒤에 있습니다"; gap
        };
    }
    if let Some(gap) = moves(&new, &own).filter(|_| !gone.is_empty()) {
        return words! {
            "this prints {gap} after the cell, and the picture has it before",
            "칸 뒤에 {gap}을 찍는데, 그림에는 그것이 칸 앞에 있습니다"; gap
        };
    }
    let is_a_width = |it: &&u8| it.is_ascii_digit() || b"-.".contains(it);
    let is_in_a_placeholder = own[..start].iter().rfind(|it| !is_a_width(it)) == Some(&b'%');
    if is_in_a_placeholder || gone.contains(&b'%') {
        return words! {
            "this format does not write the value as the picture has it: compare the width and the kind of a cell",
            "이 서식으로는 값이 그림과 다르게 찍힙니다. 한 칸의 너비와 종류를 그림과 비교해 보세요"
        };
    }
    let is_blanks = |text: &[u8]| !text.is_empty() && text.iter().all(|&it| it == b' ');
    let is_doubled = !own.is_empty() && !own.contains(&b'\n') && new == own.repeat(2);
    match (gone, added) {
        _ if is_doubled || (is_blanks(&own) && is_blanks(&new)) => words! {
            "this prints {was} each time, and the picture needs {due}",
            "한 번에 {was}을 찍는데, 그림에는 {due}이 필요합니다"; was = name(&own), due = name(&new)
        },
        ([_, ..], [b' ', sign @ .., b' ']) if sign == gone => words! {
            "the picture has a blank on each side of {sign}, and this prints none",
            "그림에는 {sign} 양옆에 공백이 하나씩 있는데, 그것을 찍지 않습니다"; sign = name(gone)
        },
        _ if own.is_empty() => words! {
            "this text is empty, and the picture has {due} there",
            "이 문자열은 비어 있는데, 그림에는 그 자리에 {due}이 있습니다"; due = name(added)
        },
        ([], _) if start == 0 && end > 0 => words! {
            "the picture has {due} before this text, and nothing prints that",
            "그림에는 이 문자열 앞에 {due}이 있는데, 그것을 찍지 않습니다"; due = name(added)
        },
        ([], _) if own[start..].iter().any(|&it| it != b'\n') => words! {
            "the picture has {due} within this text, and nothing prints that",
            "그림에는 이 문자열 중간에 {due}이 더 있는데, 그것을 찍지 않습니다"; due = name(added)
        },
        ([], _) => words! {
            "the picture has {due} after what this prints, and nothing prints that",
            "그림에는 여기서 찍는 것 뒤에 {due}이 있는데, 그것을 찍지 않습니다"; due = name(added)
        },
        (_, []) => words! {
            "this prints {was} that the picture does not have there",
            "그림의 그 자리에 없는 {was}을 찍습니다"; was = name(gone)
        },
        _ => words! {
            "this prints {was} where the picture has {due}",
            "그림에는 {due}이 있는 자리에 {was}을 찍습니다"; was = name(gone), due = name(added)
        },
    }
}

#[test]
fn the_sentence_says_where_in_the_text_the_difference_is() {
    for (own, new, said) in [
        (" %d", "%d ", "a blank before the cell"),
        (
            "*",
            "**",
            "prints `*` each time, and the picture needs `**`",
        ),
        ("%d\\n", "%d \\n", "a blank after what this prints"),
        (r"\\t", r"\t", r"prints `\\t` where the picture has a tab"),
        ("**", "* *", "a blank within this text"),
        ("=%d", " = %d", "a blank on each side of `=`"),
        ("{i}", "{i} ", "a blank after what this prints"),
    ] {
        let words = difference(own, new);
        let sentence = words.get(byeol_core::Language::English);
        assert!(sentence.contains(said), "{sentence}");
    }
}
