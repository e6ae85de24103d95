//! The picture is right, but its rows are not filled with blanks as the answer's are.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::phrases::width_formula;
use crate::verdict::{Place, Whitespace, first_difference};
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::MissingPadding, detect);

fn detect(
    &Picture {
        answer,
        sheet,
        rules,
        ..
    }: &Picture,
) -> Option<Found> {
    if rules.whitespace == Whitespace::Loose || !sheet.shows(answer) {
        return None;
    }
    let Place { row, column } = first_difference(answer, sheet.bytes, rules.whitespace)?;
    let due = answer.row(row).len();
    if column >= due || sheet.lines.get(row)?.len() != column {
        return None;
    }
    if !answer.is_padded() {
        let (number, missing, blanks) = (row + 1, due - column, plural(due - column, "blank"));
        let found = Found::new(|language| {
            (
                tr!(
                    language,
                    "this picture is right, but row {number} lacks {blanks} at its end",
                    "이 그림은 맞지만 출력 {number}번째 줄 끝에 공백이 {missing}개 모자랍니다"
                ),
                tr!(
                    language,
                    "this problem's answer has blanks there: print them too",
                    "이 문제의 정답은 줄 끝에도 공백이 있습니다. 그 공백도 출력하세요"
                ),
            )
        });
        return Some(found.at(row, column));
    }
    let formula = width_formula(answer);
    Some(
        Found::new(|language| {
            (
                tr!(
                    language,
                    "this picture is right, but its rows are not padded on the right",
                    "이 그림은 맞지만 줄의 오른쪽을 공백으로 채우지 않았습니다"
                ),
                tr!(
                    language,
                    "this problem fills every row with blanks to {formula} columns",
                    "이 문제는 모든 줄을 {formula}칸이 되도록 공백으로 채워야 합니다"
                ),
            )
        })
        .at(row, column),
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
