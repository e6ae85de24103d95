//! The output went past its limit.

use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::problem::lines;
use crate::verdict::{Verdict, first_visible_difference, output_limit};
use crate::words::{grouped, tr};

pub const DETECTOR: Detector = Detector::of_run("endless-output", detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::OutputLimit {
        return None;
    }
    let (answer, output) = (&failed.case.answer, &failed.run.stdout);
    let last = lines(output).enumerate().last();
    let endless_row = last
        .filter(|(_, line)| line.len() > output.len() / 2)
        .map(|(row, _)| row);
    let (limit, height, width) = (output_limit(answer) as u64, answer.height(), answer.width());
    let place = first_visible_difference(answer, output, failed.rules.whitespace);
    Some(Found {
        place,
        ..Found::new(|language| {
            let limit = grouped(limit);
            (
                tr!(
                    language,
                    "the output went past the limit of {limit} bytes",
                    "출력이 한도인 {limit}바이트를 넘었습니다"
                ),
                match endless_row.map(|row| row + 1) {
                    Some(row) => tr!(
                        language,
                        "row {row} never ends: probably the counter of an inner loop never changes, or moves the wrong way",
                        "{row}행이 끝나지 않습니다. 안쪽 반복문의 변수가 바뀌지 않거나 반대로 움직이는 것 같습니다"
                    ),
                    None => tr!(
                        language,
                        "probably a loop never ends, a C string has no room for its closing NUL, or more of the array is printed than the picture's {height} x {width} cells",
                        "반복문이 끝나지 않거나, C 문자열 끝에 NUL이 들어갈 자리가 없거나, 그림의 {height} x {width}칸이 아니라 배열 전체를 출력하는 것 같습니다"
                    ),
                },
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_row_that_never_ends_is_named() {
        let report = checked(2438, |_| format!("*\n{}", " ".repeat(2 << 20)));
        assert_eq!(code(&report), "endless-output");
        assert!(help(&report).starts_with("row 2 never ends"));
    }
}
