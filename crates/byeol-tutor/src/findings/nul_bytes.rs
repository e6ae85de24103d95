//! NULs stand where blanks belong.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::narrow_array;
use crate::languages::Topic;
use crate::words::{grouped, plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::NulBytes, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let Picture { answer, sheet, .. } = *picture;
    let (mut first, mut count, mut on_stars) = (None, 0, 0);
    for (row, line) in sheet.lines.iter().enumerate() {
        if memchr::memchr(0, line).is_none() {
            continue;
        }
        let expected = answer.bare_row(row);
        for column in memchr::memchr_iter(0, line) {
            if expected.get(column).is_some_and(|&cell| cell != b' ') {
                on_stars += 1;
            } else {
                count += 1;
                first.get_or_insert((row, column));
            }
        }
    }
    let (row, column) = first?;
    // The last rows of a narrow array are read past its end, where NULs lie: a mere consequence.
    let is_past_the_array = row + 2 >= answer.height() && narrow_array::detect(picture).is_some();
    let has_stars = || sheet.bytes.iter().any(|&cell| answer.uses(cell));
    (!is_past_the_array && (count >= on_stars || has_stars())).then(|| {
        Found::new(|language| {
            let (bytes, count) = (plural(count, "NUL byte"), grouped(count as u64));
            (
                tr!(
                    language,
                    "{bytes} (0x00) where blanks belong; a console may hide them",
                    "공백 자리에 NUL 문자(0x00)가 {count}개 있습니다. 콘솔에서는 안 보일 수 있습니다"
                ),
                picture
                    .advice(Topic::NulBytes, language)
                    .unwrap_or_else(|| {
                        tr!(
                            language,
                            "a NUL is not a blank: give every cell a blank before drawing",
                            "NUL은 공백이 아닙니다. 그리기 전에 모든 칸을 공백으로 채우세요"
                        )
                    }),
            )
        })
        .at(row, column)
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn for_blanks_or_after_a_row() {
        assert_named("nul-bytes", &[2439, 2445, 2447, 2448, 10997], |id, n| {
            answer(id, n).replace(' ', "\0")
        });
        assert_named("nul-bytes", &[2438, 2448], |id, n| {
            each_row(id, n, |row| format!("{row}\0"))
        });
    }
}
