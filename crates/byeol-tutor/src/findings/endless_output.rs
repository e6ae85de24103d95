//! The output went past its limit.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::problem::lines;
use crate::verdict::{Verdict, first_visible_difference, output_limit};
use crate::words::{grouped, tr};

pub const DETECTOR: Detector = Detector::of_run(Code::EndlessOutput, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::OutputLimit {
        return None;
    }
    let (answer, output) = (&failed.case.answer, &failed.run.stdout);
    let last = lines(output).enumerate().last();
    let endless_row = last
        .filter(|(_, line)| line.len() > output.len() / 2)
        .map(|(row, _)| row);
    let (limit, height, width) = (
        output_limit(answer) as u64,
        answer.height(),
        answer.columns(),
    );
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
                        "row {row} never ends: check that the counter of its loop changes, and in the right direction",
                        "출력 {row}번째 줄이 끝나지 않습니다. 그 줄을 찍는 반복문의 변수가 바뀌는지, 방향이 맞는지 확인하세요"
                    ),
                    None => tr!(
                        language,
                        "check that every loop ends, and that no more is printed than the picture's {height} x {width} cells",
                        "모든 반복문이 끝나는지, 그림의 크기인 {height} x {width}칸만 출력하는지 확인하세요"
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
