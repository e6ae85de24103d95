//! The picture is right, but its rows are not filled with blanks as the answer's are.

use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::phrases::width_formula;
use crate::verdict::Whitespace;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture("missing-padding", detect);

fn detect(
    &Picture {
        answer,
        sheet,
        rules,
        ..
    }: &Picture,
) -> Option<Found> {
    if !answer.is_padded() || rules.whitespace == Whitespace::Loose || !sheet.shows(answer) {
        return None;
    }
    let row = sheet.lines[..answer.height()]
        .iter()
        .position(|line| line.len() < answer.width())?;
    let formula = width_formula(answer);
    Some(
        Found::new(|language| {
            (
                tr!(
                    language,
                    "the picture is right, but its rows are not padded on the right",
                    "그림은 맞지만 행의 오른쪽이 공백으로 채워져 있지 않습니다"
                ),
                tr!(
                    language,
                    "this problem fills every row with blanks to {formula} columns",
                    "이 문제는 모든 행을 공백으로 {formula}칸까지 채워야 합니다"
                ),
            )
        })
        .at(row, sheet.lines[row].len())
        .plain_fact(),
    )
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn rows_that_end_after_their_last_star() {
        assert_named("missing-padding", &[2448], |id, n| {
            each_row(id, n, |row| format!("{} ", row.trim_end()))
        });
    }
}
