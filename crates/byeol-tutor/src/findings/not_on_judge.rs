//! It uses a header, function or package that the judge does not have.

use super::code::Code;
use super::evidence::{FailedBuild, FailedRun};
use super::finding::{Detector, Found};
use crate::languages::{Complaint, Missing};
use crate::words::{shortened, tr};

pub const DETECTOR: Detector = Detector {
    in_build,
    ..Detector::of_run(Code::NotOnJudge, in_run)
};

fn in_build(build: &FailedBuild) -> Option<Found> {
    build.report.missing().map(found)
}

fn in_run(failed: &FailedRun) -> Option<Found> {
    // A classroom has the packages of this computer, so the error itself says all.
    let has_packages = failed.rules.classroom && failed.rules.language.has_classroom_packages;
    let missing = failed.report.missing();
    missing
        .filter(|_| failed.ended_badly() && !has_packages)
        .map(found)
}

fn found((Missing { name, replacement }, complaint): (&Missing, Complaint)) -> Found {
    let name = shortened(name, 48);
    Found::new(|language| {
        (
            tr!(language, "the judge does not have `{name}`", "채점 서버에서는 쓸 수 없습니다: `{name}`"),
            match replacement {
                Some(other) => tr!(
                    language,
                    "it comes with Visual Studio, and the judge uses gcc on Linux: write `{other}`",
                    "Visual Studio에만 있는 함수입니다. 채점 서버는 Linux의 gcc를 쓰므로 `{other}` 함수로 바꾸세요"
                ),
                None => tr!(
                    language,
                    "the judge runs Linux, with the language's standard library and nothing else: do without it",
                    "채점 서버는 Linux이고 그 언어의 표준 라이브러리만 있습니다. 이것을 쓰지 않고 풀어 보세요"
                ),
            },
        )
    })
    .quoting(complaint)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_package_or_a_function_of_visual_studio() {
        let report = checked_runs("py", 2447, |_| {
            failing("ModuleNotFoundError: No module named 'numpy'")
        });
        assert_eq!(headline(&report), "the judge does not have `numpy`");
        assert!(help(&report).contains("standard library"));
        let finding = unbuilt(
            "cpp",
            "Main.cpp:5:2: error: 'scanf_s' was not declared in this scope; did you mean 'scanf'?",
        );
        assert_eq!(finding.code.to_string(), "not-on-judge");
    }
}
