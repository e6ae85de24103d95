//! It ends abnormally, for no more telling reason.

use byeol_core::Language;

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::languages::Topic;
use crate::verdict::{Crash, Ending, Verdict};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run(Code::Crash, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::RuntimeError {
        return None;
    }
    let found = Found::new(|language| {
        (
            how_it_ended(failed.run.ending, language),
            help(failed, language),
        )
    });
    Some(found.quoting(failed.report.run_error()))
}

fn help(failed: &FailedRun, language: Language) -> String {
    let (input, answer) = (failed.case.label(language), &failed.case.answer);
    let (height, width) = (answer.height(), answer.columns());
    let has_report = !failed.report.run_error().quoted.is_empty();
    match failed.run.ending {
        Ending::Exited(_) if failed.picture_is_right() => failed.advice(Topic::ExitStatus, language).unwrap_or_else(|| match has_report {
            true => tr!(language, "the output is right, but the error above follows it", "출력은 맞지만 그 뒤에 위의 오류가 납니다"),
            false => tr!(language, "the output is right, but the judge also wants the exit status 0", "출력은 맞지만 종료 코드도 0이어야 합니다"),
        }),
        Ending::Crashed(Crash::BadAddress | Crash::StackOverflow) => failed.advice(Topic::BadAddress, language).unwrap_or_else(|| tr!(
            language,
            "check each index and pointer, and that any recursion ends; at {input} the picture is {height} tall and {width} wide",
            "인덱스와 포인터가 올바른지, 재귀가 끝나는지 확인하세요. {input}일 때 그림은 세로 {height}칸, 가로 {width}칸입니다"
        )),
        _ if has_report => tr!(language, "the lines above say what went wrong, and where", "위의 오류 메시지에 무엇이 어디서 잘못됐는지 나와 있습니다"),
        _ => tr!(language, "run it yourself with {input}, and see how far it gets", "{input}일 때 어디까지 실행되는지 직접 돌려 보세요"),
    }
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
            "0으로 나누기 같은 산술 오류로 비정상 종료됐습니다"
        ),
        Ending::Crashed(Crash::StackOverflow | Crash::TooManyCalls) => tr!(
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
            "프로그램이 비정상 종료됐습니다 (코드 {code:#X})"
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
    fn advice_on_the_exit_status_fits_the_source() {
        let after_the_answer = |file, stderr| {
            help(&checked_runs(file, 2438, |_| Run {
                stdout: "*".into(),
                ..failing(stderr)
            }))
        };
        assert!(after_the_answer("c void main() {}", "").starts_with("`void main` leaves"));
        assert!(!after_the_answer("c int main() { return 1; }", "").contains("return 0"));
        assert!(after_the_answer("py", "EOFError").ends_with("the error above follows it"));
    }

    #[test]
    fn the_way_it_ended_is_named() {
        let report = checked_runs("c", 2438, |_| ended(Ending::Crashed(Crash::Arithmetic)));
        assert_eq!(code(&report), "crash");
        assert!(headline(&report).contains("division by zero"));
    }
}
