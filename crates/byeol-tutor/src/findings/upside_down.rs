//! The rows are right, in the opposite order.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::UpsideDown, detect);

fn detect(&Picture { answer, sheet, .. }: &Picture) -> Option<Found> {
    let mut flipped = sheet.rows.iter().rev().enumerate();
    (sheet.rows.len() == answer.height()
        && flipped.all(|(row, line)| *line == answer.bare_row(row))
        && !sheet.shows(answer))
    .then(|| {
        Found::new(|language| {
            (
                tr!(
                    language,
                    "the picture is upside down",
                    "그림의 위아래가 뒤집혔습니다"
                ),
                tr!(
                    language,
                    "print the rows in the opposite order",
                    "그림의 줄을 반대 순서로 출력하세요"
                ),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn rows_in_reverse() {
        assert_named("upside-down", &[2448, 10990, 10992], |id, n| {
            with_rows(id, n, |rows| rows.reverse())
        });
    }
}
