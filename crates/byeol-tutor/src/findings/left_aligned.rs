//! Every row has lost its indent.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::other_pattern::answered_by;
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::LeftAligned, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let Picture { answer, sheet, .. } = *picture;
    if !sheet.shows_changed(answer, |row| row.trim_ascii_start().to_vec()) {
        return None;
    }
    let (row, indent) = (1..)
        .zip((0..answer.height()).map(|row| answer.indent(row)))
        .find(|&(_, indent)| indent > 0)?;
    let other = answered_by(picture).map(|other| other.id());
    Some(Found::new(|language| {
        let as_in = other
            .map(|id| {
                tr!(
                    language,
                    ", which makes it the answer to problem {id}",
                    ". 이대로는 {id}번의 정답입니다"
                )
            })
            .unwrap_or_default();
        let blanks = plural(indent, "blank");
        (
            tr!(
                language,
                "each row is right, but pushed to the left edge{as_in}",
                "출력의 각 줄은 맞지만 모두 왼쪽 끝에 붙어 있습니다{as_in}"
            ),
            tr!(
                language,
                "print the blanks that each row starts with: row {row} starts with {blanks}",
                "줄 앞의 공백도 출력하세요. 출력 {row}번째 줄은 공백 {indent}개로 시작합니다"
            ),
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn rows_without_their_indent() {
        assert_named("left-aligned", &[2439, 2444, 2448, 10991], |id, n| {
            each_row(id, n, |row| row.trim_start().into())
        });
    }
}
