//! The compiler or the runtime reports an index outside its array.

use byeol_core::Language;

use super::code::Code;
use super::evidence::{FailedBuild, FailedRun};
use super::finding::{Detector, Found};
use crate::languages::Cause;
use crate::words::tr;

pub const DETECTOR: Detector = Detector {
    in_build,
    ..Detector::of_run(Code::IndexOutOfRange, in_run)
};

fn in_build(build: &FailedBuild) -> Option<Found> {
    let complaint = build.report.about(Cause::IndexOutOfRange)?;
    let help = |language| {
        tr!(
            language,
            "compare the index with the array's size",
            "인덱스를 배열의 크기와 비교해 보세요"
        )
    };
    Some(Found::new(|language| (headline(language), help(language))).quoting(complaint))
}

fn in_run(failed: &FailedRun) -> Option<Found> {
    let complaint = failed.complaint_about(Cause::IndexOutOfRange)?;
    let (height, width) = (failed.case.answer.height(), failed.case.answer.columns());
    let help = |language| {
        let input = failed.case.label(language);
        tr!(
            language,
            "at {input} the picture is {height} tall and {width} wide: compare the index with the size of its array",
            "{input}일 때 그림은 세로 {height}칸, 가로 {width}칸입니다. 인덱스를 배열의 크기와 비교해 보세요"
        )
    };
    Some(Found::new(|language| (headline(language), help(language))).quoting(complaint))
}

fn headline(language: Language) -> String {
    tr!(
        language,
        "an index is out of range",
        "인덱스가 범위를 벗어났습니다"
    )
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn in_javascript_only_a_missing_row_is_one() {
        let found = |line: &str, property: &str| {
            let stderr = format!(
                "Main.js:1\n{line}\n\nTypeError: Cannot set properties of undefined (setting '{property}')"
            );
            code(&checked_runs("js", 2438, |_| failing(&stderr)))
        };
        assert_eq!(
            [
                found("grid[y][x] = '*';", "0"),
                found("s.size = n;", "size")
            ],
            ["index-out-of-range", "crash"]
        );
    }

    #[test]
    fn only_the_runtimes_own_line_counts() {
        let found =
            |stderr: &'static str| code(&checked_runs("py", 2438, move |_| failing(stderr)));
        assert_eq!(
            found("  File \"Main.py\", line 1\nIndexError: list index out of range"),
            "index-out-of-range"
        );
        assert_eq!(
            found("    raise ValueError(IndexError)\nValueError: IndexError"),
            "crash"
        );
    }
}
