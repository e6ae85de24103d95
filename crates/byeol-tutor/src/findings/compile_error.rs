//! It does not build, for no more telling reason.

use super::code::Code;
use super::evidence::FailedBuild;
use super::finding::{Detector, Found};
use crate::verdict::Ending;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_build(Code::CompileError, detect);

fn detect(build: &FailedBuild) -> Option<Found> {
    let found = Found::new(|language| match build.ending {
        Ending::Stopped(_) => (
            tr!(
                language,
                "the compiler passed its limit of time or memory",
                "컴파일이 시간이나 메모리 한도를 넘었습니다"
            ),
            tr!(
                language,
                "look for a huge array with an initial value, or a computation at compile time",
                "초깃값을 준 아주 큰 배열이나 컴파일 중에 하는 계산이 있는지 보세요"
            ),
        ),
        _ => (
            tr!(language, "it does not compile", "컴파일되지 않습니다"),
            tr!(
                language,
                "fix the first error first; later ones often follow from it",
                "첫 번째 오류부터 고치세요. 뒤의 오류는 그 때문인 경우가 많습니다"
            ),
        ),
    });
    Some(found.quoting(build.report.build_error()))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_report_is_quoted_from_its_first_error() {
        let finding = unbuilt(
            "c",
            "Main.c: In function 'main':\nMain.c:2:1: error: expected ';'",
        );
        assert_eq!(finding.code.to_string(), "compile-error");
        assert_eq!(
            finding.complaint.quoted,
            ["Main.c:2:1: error: expected ';'"]
        );
    }
}
