//! Java's compiler or launcher finds no class `Main`.

use super::code::Code;
use super::evidence::{FailedBuild, FailedRun};
use super::finding::{Detector, Found};
use crate::languages::{Cause, Complaint};
use crate::pitfalls::{self, package_line};
use crate::words::tr;

pub const DETECTOR: Detector = Detector {
    in_build,
    ..Detector::of_run(Code::ClassName, in_run)
};

fn in_build(build: &FailedBuild) -> Option<Found> {
    build.report.about(Cause::ClassName).map(wrong_name)
}

fn in_run(failed: &FailedRun) -> Option<Found> {
    let complaint = failed.complaint_about(Cause::ClassName)?;
    let syntax = pitfalls::parsed(failed.rules.language, failed.source);
    let Some((package, syntax)) = syntax
        .as_ref()
        .and_then(|it| Some((package_line::find(it)?, it)))
    else {
        return Some(wrong_name(complaint));
    };
    let found = Found::new(|language| {
        let headline = tr!(
            language,
            "the `package` line puts the class where the judge does not look",
            "`package` 줄 때문에 채점기가 Main 클래스를 찾지 못합니다"
        );
        (headline, package.message.get(language).to_owned())
    });
    let (line, text) = (
        syntax.line_number(package.mark.start),
        &syntax.text[package.mark],
    );
    let quoted = vec![format!("Main.java:{line}: {text}")];
    Some(found.quoting(Complaint {
        quoted,
        ..complaint
    }))
}

fn wrong_name(complaint: Complaint) -> Found {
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
    .quoting(complaint)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_compiler_or_the_launcher_says_so() {
        let refused = "Main.java:1: error: class Star is public, should be declared in a file named Star.java";
        assert_eq!(unbuilt("java", refused).code.to_string(), "class-name");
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
