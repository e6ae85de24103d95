//! All rows are alike, though the answer's differ.

use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture("identical-rows", detect);

fn detect(
    &Picture {
        problem,
        answer,
        sheet,
        probes,
        ..
    }: &Picture,
) -> Option<Found> {
    // Two alike rows are too few, unless a larger N can confirm them.
    let can_confirm = || {
        problem
            .case_for(4)
            .is_some_and(|case| probes.verdict(&case).is_some())
    };
    let enough = sheet.rows.len() >= 3 || (sheet.rows.len() == 2 && can_confirm());
    let all_alike = enough && sheet.rows.iter().all(|row| *row == sheet.rows[0]);
    let should_differ =
        || (1..answer.height()).any(|row| answer.bare_row(row) != answer.bare_row(0));
    (all_alike && sheet.rows.len() == answer.height() && sheet.is_drawn_like(answer) && should_differ())
        .then(|| Found::new(|language| (
            tr!(language, "all rows are identical", "모든 행이 똑같습니다"),
            tr!(
                language,
                "probably they are one shared list, as `[row] * n` or `fill(row)` makes: create each row separately; if not, nothing printed depends on the row",
                "`[row] * n`이나 `fill(row)`처럼 모든 행이 리스트 하나를 함께 쓰는 것 같습니다. 행을 하나씩 따로 만드세요. 그게 아니라면 출력이 행 번호를 쓰지 않고 있습니다"
            ),
        )))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn rows_that_are_one_list() {
        assert_named("identical-rows", &[2447, 2448], |id, n| {
            each_row(id, n, |row| "*".repeat(row.len()))
        });
    }
}
