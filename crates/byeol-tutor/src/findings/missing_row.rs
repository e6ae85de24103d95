//! Rows were dropped, and the rest are right.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::languages::Topic;
use crate::verdict::is_right_so_far;
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::MissingRow, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let Picture { answer, sheet, .. } = *picture;
    let height = answer.height();
    let count = height
        .checked_sub(sheet.rows.len())
        .filter(|&count| count > 0 && count < height)?;
    let found = |at_end: bool, row: usize| {
        Found::new(|language| {
            let rows = plural(count, "row");
            (
                tr!(language, "the picture is {rows} short; it should have {height}", "출력이 {count}줄 모자랍니다. 모두 {height}줄이어야 합니다"),
                match at_end {
                    true => picture.advice(Topic::Unflushed, language).unwrap_or_else(|| tr!(language, "it is right until it stops: check where the last loop ends", "끊기기 전까지는 맞습니다. 마지막 반복문이 어디서 끝나는지 확인하세요")),
                    false => tr!(language, "the other rows are right: check the start and the end of the loop that should print row {row}", "나머지 줄은 맞습니다. 출력 {row}번째 줄을 찍을 반복문의 시작과 끝을 확인하세요"),
                },
            )
        })
    };
    // An unflushed buffer loses the end of the output, from the middle of a row on.
    if sheet.rows.len() > 1 && is_right_so_far(answer, sheet.bytes) {
        return Some(found(true, sheet.rows.len() + 1));
    }
    let mut printed = sheet.rows.iter().peekable();
    let missing: Vec<_> = (0..height)
        .filter(|&row| {
            printed
                .next_if(|&&line| line == answer.bare_row(row))
                .is_none()
        })
        .collect();
    (missing.len() == count)
        .then(|| found(missing[0] == sheet.rows.len(), missing[0] + 1).at(missing[0], 0))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_last_row_or_the_middle() {
        assert_named("missing-row", &[2447, 2448], |id, n| {
            with_rows(id, n, |rows| rows.truncate(rows.len() - 1))
        });
        assert_named("missing-row", &[2444, 2445], |id, n| {
            with_rows(id, n, |rows| rows.retain(|row| n == 1 || row.contains(' ')))
        });
    }

    #[test]
    fn the_end_of_a_buffer_that_was_not_flushed() {
        let report = checked(2448, |n| answer(2448, n).chars().take(8192).collect());
        assert_eq!(
            headline(&report),
            "the picture is 53 rows short; it should have 96"
        );
    }
}
