//! All rows are alike, though the answer's differ.

use super::code::Code;
use super::counts::wrong_counts;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::languages::Topic;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::IdenticalRows, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let Picture { answer, sheet, .. } = *picture;
    let all_alike = sheet.rows.len() >= 3 && sheet.rows.iter().all(|row| *row == sheet.rows[0]);
    let should_differ =
        || (1..answer.height()).any(|row| answer.bare_row(row) != answer.bare_row(0));
    // A formula says more, unless the source shows how its rows came to be one.
    let says_most = || picture.has_advice(Topic::SharedRows) || wrong_counts(picture).is_none();
    (all_alike
        && sheet.rows.len() == answer.height()
        && sheet.is_drawn_like(answer)
        && should_differ()
        && says_most())
    .then(|| {
        Found::new(|language| {
            (
                tr!(
                    language,
                    "all rows are identical",
                    "출력의 모든 줄이 똑같습니다"
                ),
                picture
                    .advice(Topic::SharedRows, language)
                    .unwrap_or_else(|| {
                        tr!(
                            language,
                            "check that what a row prints depends on which row it is",
                            "줄마다 찍는 내용이 몇 번째 줄인지에 따라 달라지는지 확인하세요"
                        )
                    }),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_shared_list_is_blamed_only_where_there_is_one() {
        let solid = |asked: Asked| printing(answer(2556, asked.n));
        assert!(
            help(&checked_runs("py a = [[' '] * n] * n", 2438, solid))
                .starts_with("`[row] * height`")
        );
        assert_eq!(
            code(&checked_runs(
                "py a = [[' '] * n for _ in range(n)]",
                2438,
                solid
            )),
            "wrong-count"
        );
    }

    #[test]
    fn rows_that_are_one_list() {
        assert_named("identical-rows", &[2447, 2448], |id, n| {
            each_row(id, n, |row| "*".repeat(row.len()))
        });
    }
}
