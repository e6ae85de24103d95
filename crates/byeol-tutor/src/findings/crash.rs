//! It ends abnormally, for no more telling reason.

use byeol_core::Language;

use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::verdict::{Crash, Ending, Verdict};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run("crash", detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::RuntimeError {
        return None;
    }
    let (ending, output_is_right) = (failed.run.ending, failed.picture_is_right());
    let (n, height, width) = (
        &failed.case.name,
        failed.case.answer.height(),
        failed.case.answer.width(),
    );
    let found = Found::new(|language| {
        let input = failed.case.label(language);
        (
            how_it_ended(ending, language),
            match ending {
                Ending::Exited(_) if output_is_right => tr!(
                    language,
                    "the output is right, but the judge also wants exit status 0: end main with `return 0`, and let no error follow",
                    "출력은 맞지만 종료 코드도 0이어야 합니다. main을 `return 0`으로 끝내고 그 뒤에 오류가 없게 하세요"
                ),
                Ending::Crashed(Crash::BadAddress) if failed.is_smallest_case() => {
                    tr!(
                        language,
                        "even the smallest N crashes: probably scanf lacks its `&`, or an index runs outside its array",
                        "가장 작은 N에서도 멈춥니다. scanf에 `&`가 빠졌거나 인덱스가 배열을 벗어난 것 같습니다"
                    )
                }
                Ending::Crashed(Crash::BadAddress | Crash::StackOverflow) => tr!(
                    language,
                    "probably an index is outside its array, which must hold {height} x {width} cells at {input}, or a recursion never ends",
                    "인덱스가 배열을 벗어났거나 재귀가 끝나지 않는 것 같습니다. {input}일 때 배열은 {height} x {width}칸이 필요합니다"
                ),
                _ => tr!(
                    language,
                    "run it yourself with the input {n}, and read what it reports",
                    "직접 실행해 입력으로 {n} 값을 넣고 오류 내용을 읽어 보세요"
                ),
            },
        )
    });
    Some(found.quoting(failed.error_lines()))
}

fn how_it_ended(ending: Ending, language: Language) -> String {
    match ending {
        Ending::Exited(status) => tr!(
            language,
            "the program ended with exit status {status}",
            "프로그램이 0이 아닌 종료 코드({status})로 끝났습니다"
        ),
        Ending::Crashed(Crash::BadAddress) => tr!(
            language,
            "the program touched memory that is not its own (segmentation fault)",
            "프로그램이 잘못된 메모리에 접근했습니다 (Segfault)"
        ),
        Ending::Crashed(Crash::Arithmetic) => tr!(
            language,
            "the program crashed in arithmetic, as on a division by zero",
            "0으로 나누기 같은 산술 오류로 프로그램이 멈췄습니다"
        ),
        Ending::Crashed(Crash::StackOverflow) => tr!(
            language,
            "the program overflowed its stack",
            "스택이 넘쳤습니다"
        ),
        Ending::Crashed(Crash::Other(signal @ ..256)) => tr!(
            language,
            "the program was ended by signal {signal}",
            "프로그램이 {signal}번 시그널로 끝났습니다"
        ),
        Ending::Crashed(Crash::Other(code)) => tr!(
            language,
            "the program crashed with code {code:#X}",
            "프로그램이 비정상 종료했습니다 (코드 {code:#X})"
        ),
        Ending::Stopped(_) => tr!(
            language,
            "the program had to be stopped",
            "프로그램을 강제로 멈췄습니다"
        ),
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_way_it_ended_is_named() {
        let report = checked_runs("c", 2438, |_| ended(Ending::Crashed(Crash::Arithmetic)));
        assert_eq!(code(&report), "crash");
        assert!(headline(&report).contains("division by zero"));
    }
}
