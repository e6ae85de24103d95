//! It ended well, and printed nothing.

use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run("no-output", detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if !failed.run.stdout.is_empty() {
        return None;
    }
    let on_stderr = failed
        .run
        .stderr
        .trim_start()
        .bytes()
        .next()
        .is_some_and(|first| failed.case.answer.uses(first));
    let prints_when_larger = failed
        .at_a_telling_size()
        .is_some_and(|(_, run)| !run.stdout.is_empty());
    Some(Found::new(|language| {
        let input = failed.case.label(language);
        if on_stderr {
            (
                tr!(
                    language,
                    "nothing was printed to standard output; the stars went to standard error",
                    "표준 출력에는 아무것도 없고, 별이 표준 에러로 나갔습니다"
                ),
                tr!(
                    language,
                    "the judge reads standard output only; in Go, use fmt.Println and not println",
                    "채점기는 표준 출력만 읽습니다. Go라면 println이 아니라 fmt.Println을 쓰세요"
                ),
            )
        } else if prints_when_larger {
            (
                tr!(
                    language,
                    "nothing was printed, though a larger N does print",
                    "아무것도 출력하지 않았습니다. 더 큰 N에서는 출력합니다"
                ),
                tr!(
                    language,
                    "probably a loop runs once too few, so not at all at {input}: check its bounds",
                    "반복문이 한 번 덜 돌아서 {input}일 때는 아예 돌지 않는 것 같습니다. 범위를 확인하세요"
                ),
            )
        } else {
            (
                tr!(
                    language,
                    "nothing was printed",
                    "아무것도 출력하지 않았습니다"
                ),
                tr!(
                    language,
                    "if you buffer the output, flush it before the end; else check that the printing code is reached at {input}",
                    "버퍼를 쓴다면 끝나기 전에 flush하세요. 아니라면 {input}일 때 출력 코드가 실행되는지 확인하세요"
                ),
            )
        }
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn stars_on_standard_error_are_noticed() {
        let report = checked_runs("go", 2438, |_| Run {
            stderr: "*\n".into(),
            ..printing("")
        });
        assert_eq!(code(&report), "no-output");
        assert!(headline(&report).contains("standard error"));
    }
}
