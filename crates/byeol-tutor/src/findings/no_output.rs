//! It ended well, and printed nothing.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::languages::Topic;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run(Code::NoOutput, detect);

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
    Some(Found::new(|language| {
        let input = failed.case.label(language);
        match on_stderr {
            true => (
                tr!(
                    language,
                    "nothing was printed to standard output; the picture went to standard error",
                    "그림이 표준 출력이 아니라 표준 에러로 나갔습니다"
                ),
                failed
                    .advice(Topic::WrongStream, language)
                    .unwrap_or_else(|| {
                        tr!(
                            language,
                            "the judge reads standard output only",
                            "채점기는 표준 출력만 읽습니다"
                        )
                    }),
            ),
            false => (
                tr!(
                    language,
                    "nothing was printed",
                    "아무것도 출력하지 않았습니다"
                ),
                failed.advice(Topic::NoOutput, language).unwrap_or_else(|| {
                    if failed.case.input.is_empty() {
                        tr!(
                            language,
                            "check that the code which prints is reached; there is no input to read",
                            "출력하는 코드가 실행되는지 확인하세요. 읽을 입력은 없습니다"
                        )
                    } else {
                        tr!(
                            language,
                            "check that the input is read, and that the code which prints is reached at {input}",
                            "입력을 제대로 읽는지, {input}일 때 출력하는 코드가 실행되는지 확인하세요"
                        )
                    }
                }),
            ),
        }
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn only_a_buffer_is_told_to_flush() {
        let advice = |file| help(&checked_runs(file, 2438, |_| printing("")));
        assert!(advice("java new BufferedWriter(out)").contains("flush()"));
        assert!(advice("js rl.on('line', read)").contains("runs later"));
        assert!(!advice("java").contains("flush") && !advice("py").contains("flush"));
    }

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
