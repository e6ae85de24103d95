//! The shape is right, in other characters.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::phrases::character;
use crate::encoding::decode_unmarked;
use crate::problem::Answer;
use crate::verdict::Sheet;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::WrongCharacter, detect);

fn detect(&Picture { answer, sheet, .. }: &Picture) -> Option<Found> {
    let right_star = answer.ink()?;
    if sheet.rows.len() != answer.height() || sheet.is_drawn_like(answer) {
        return None;
    }
    // Beside a double-width star, a blank may be written as two.
    let (found, right) = [1, 2].into_iter().find_map(|blank_length| {
        match stand_ins(answer, sheet, blank_length)? {
            (star, _) if star != right_star => Some((star, right_star)),
            (_, blank) => Some((blank.filter(|&blank| blank != ' ')?, ' ')),
        }
    })?;
    Some(Found::new(|language| {
        let found = character(found, language);
        (
            tr!(
                language,
                "the shape is right, but it has {found} where '{right}' belongs",
                "모양은 맞지만 '{right}' 자리에 다른 문자가 있습니다: {found}"
            ),
            match right.is_ascii() {
                true => tr!(
                    language,
                    "print the plain ASCII character '{right}'",
                    "아스키 문자 '{right}'만 쓰세요"
                ),
                false => tr!(
                    language,
                    "print the character '{right}'",
                    "'{right}' 문자를 쓰세요"
                ),
            },
        )
    }))
}

/// The characters that stand for every star and for every blank, if there are such.
fn stand_ins(answer: &Answer, sheet: &Sheet, blank_length: usize) -> Option<(char, Option<char>)> {
    let (mut star, mut blank) = (None, None);
    let text = decode_unmarked(sheet.bytes);
    for (row, line) in text.lines().take(sheet.rows.len()).enumerate() {
        let mut found = line.trim_ascii_end().chars();
        for cell in String::from_utf8_lossy(&answer.bare_row(row)).chars() {
            if cell == '\t' {
                found.next().filter(|&c| c == cell)?;
                continue;
            }
            let (stand_in, length) = if cell == ' ' {
                (&mut blank, blank_length)
            } else {
                (&mut star, 1)
            };
            for _ in 0..length {
                found.next().filter(|c| c == stand_in.get_or_insert(*c))?;
            }
        }
        found.all(|c| c == *blank.get_or_insert(c)).then_some(())?;
    }
    let star = star.filter(|&star| Some(star) != blank && !star.is_whitespace() && star != '\0')?;
    Some((star, blank))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn for_stars_blanks_or_both() {
        assert_named("wrong-character", &[2438, 2447, 2448], |id, n| {
            answer(id, n).replace('*', "★")
        });
        assert_named("wrong-character", &[2442, 2448], |id, n| {
            answer(id, n).replace(' ', ".")
        });
        assert_named("wrong-character", &[2448], |id, n| {
            answer(id, n).replace(' ', "  ").replace('*', "별")
        });
        assert_named("wrong-character", &[2447], |id, n| {
            answer(id, n).replace(' ', "0").replace('*', "1")
        });
    }

    #[test]
    fn an_echo_of_n_only_looks_like_one_at_n_1() {
        assert_eq!(code(&checked(2438, |n| format!("{n}\n"))), "mismatch");
    }
}
