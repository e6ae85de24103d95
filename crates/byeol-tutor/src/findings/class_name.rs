//! Java's compiler or launcher finds no class `Main`.

use super::evidence::{FailedBuild, FailedRun};
use super::finding::{Detector, Found};
use crate::languages::Cause;
use crate::words::tr;

pub const DETECTOR: Detector = Detector {
    in_build,
    ..Detector::of_run("class-name", in_run)
};

fn in_build(build: &FailedBuild) -> Option<Found> {
    build.lines_about(Cause::ClassName).map(wrong_name)
}

fn in_run(failed: &FailedRun) -> Option<Found> {
    let lines = failed.lines_about(Cause::ClassName)?;
    let package = (1..)
        .zip(failed.source.lines())
        .find(|(_, line)| line.trim_start().starts_with("package "));
    let Some((number, line)) = package else {
        return Some(wrong_name(lines));
    };
    let found = Found::new(|language| {
        (
            tr!(
                language,
                "the `package` line puts the class where the judge does not look",
                "`package` 줄 때문에 채점기가 Main 클래스를 찾지 못합니다"
            ),
            tr!(
                language,
                "the judge runs a class Main that is in no package: delete that line",
                "채점기는 패키지에 속하지 않은 Main 클래스를 실행합니다. 그 줄을 지우세요"
            ),
        )
    });
    Some(found.quoting(vec![format!("Main.java:{number}: {}", line.trim())]))
}

fn wrong_name(lines: Vec<String>) -> Found {
    Found::new(|language| {
        (
            tr!(
                language,
                "the class is not named Main",
                "클래스 이름이 Main이 아닙니다"
            ),
            tr!(
                language,
                "the judge runs the class Main: give your class that name",
                "채점기는 Main 클래스를 실행합니다. 클래스 이름을 Main으로 바꾸세요"
            ),
        )
    })
    .quoting(lines)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_compiler_or_the_launcher_says_so() {
        let refused = "Main.java:1: error: class Star is public, should be declared in a file named Star.java";
        assert_eq!(unbuilt("java", refused).code, "class-name");
        let report = checked_runs("java", 2438, |_| {
            failing("Error: Could not find or load main class Main")
        });
        assert_eq!(headline(&report), "the class is not named Main");
        let packaged = checked_runs("java package a;", 2438, |_| {
            failing("Error: Could not find or load main class Main")
        });
        assert!(
            code(&packaged) == "class-name"
                && headline(&packaged).starts_with("the `package` line")
        );
    }
}
