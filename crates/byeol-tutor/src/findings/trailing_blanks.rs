//! The picture is right, and its rows end in too many blanks.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::phrases::width_formula;
use crate::problem::Answer;
use crate::verdict::{Whitespace, difference_in_row};
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::TrailingBlanks, detect);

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
    let exact = rules.whitespace == Whitespace::Exact;
    (0..answer.height()).find_map(|row| {
        let (line, width) = (sheet.lines[row], answer.row(row).len());
        let column = match exact && line.len() > width {
            true => width,
            false => difference_in_row(answer, row, line, Whitespace::Judge)
                .filter(|&column| column < line.len())?,
        };
        Some(too_many(line.len() - column, row + 1, answer).at(row, column))
    })
}

fn too_many(count: usize, row: usize, answer: &Answer) -> Found {
    Found::new(|language| {
        let (blanks, formula) = (plural(count, "invisible blank"), width_formula(answer));
        (
            tr!(
                language,
                "this picture is right, but row {row} ends in {blanks} too many",
                "이 그림은 맞지만 출력 {row}번째 줄 끝에 보이지 않는 공백이 {count}개 더 있습니다"
            ),
            match answer.is_padded() {
                true => tr!(
                    language,
                    "print {formula} columns in each row, and no more",
                    "줄마다 {formula}칸까지만 출력하세요"
                ),
                false => tr!(
                    language,
                    "end each row at its last visible character",
                    "눈에 보이는 마지막 글자에서 줄을 끝내세요"
                ),
            },
        )
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn more_blanks_than_the_judge_allows() {
        assert_named("trailing-blanks", &[2438, 2447, 2448], |id, n| {
            each_row(id, n, |row| format!("{row}   "))
        });
    }

    #[test]
    fn exact_bytes_allow_none() {
        for output in ["*\r\n** \r\n", "* \n**\n"] {
            assert_eq!(
                code(&saved(2438, 2, output, Whitespace::Exact)),
                "trailing-blanks"
            );
        }
    }
}
