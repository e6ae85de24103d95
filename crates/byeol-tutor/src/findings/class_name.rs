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
    build.lines_about(Cause::ClassName).map(found)
}

fn in_run(failed: &FailedRun) -> Option<Found> {
    failed.lines_about(Cause::ClassName).map(found)
}

fn found(lines: Vec<String>) -> Found {
    Found::new(|language| (
            tr!(
                language,
                "the class is not named Main",
                "클래스 이름이 Main이 아닙니다"
            ),
            tr!(
                language,
                "the judge builds your code as Main.java and runs the class Main: rename the class, and leave out any `package` line",
                "채점기는 코드를 Main.java로 컴파일해 Main 클래스를 실행합니다. 클래스 이름을 Main으로 바꾸고 `package` 줄은 지우세요"
            ),
        )).quoting(lines)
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
        assert_eq!(code(&report), "class-name");
    }
}
