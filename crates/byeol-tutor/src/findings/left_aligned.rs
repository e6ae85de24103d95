//! Every row has lost its indent.

use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture("left-aligned", detect);

fn detect(&Picture { answer, sheet, .. }: &Picture) -> Option<Found> {
    if !sheet.shows_changed(answer, |row| row.trim_ascii_start().to_vec()) {
        return None;
    }
    let (row, indent) = (1..)
        .zip((0..answer.height()).map(|row| answer.indent(row)))
        .find(|&(_, indent)| indent > 0)?;
    Some(Found::new(|language| {
        let blanks = plural(indent, "blank");
        (
            tr!(
                language,
                "each row is right, but pushed to the left edge",
                "각 줄은 맞지만 모두 왼쪽 끝에 붙어 있습니다"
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
