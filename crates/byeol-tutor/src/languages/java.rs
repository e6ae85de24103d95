//! Java.

use super::definition::{Allowance, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::{Recipe, Step, Tool};

static COMPILER: Tool = Tool::new(&["javac"], "BYEOL_JAVAC");
static RUNTIME: Tool = Tool::new(&["java"], "BYEOL_JAVA");

const UNCAUGHT: &str = "Exception in thread";
pub(super) const ALLOWANCE: Allowance = Allowance {
    time_factor: 2,
    extra_seconds: 1,
    memory_factor: 2,
    extra_mib: 16,
};
pub(super) const SMALL_STACK: Option<(&str, &str)> = Some(("-Xss512m", "-Xss8m"));

// The tools are told to report in English, which is what the signs are in.
pub static JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    recipe: |_| Recipe {
        build: Some(Step::new(
            &COMPILER,
            "-J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -cp . -d . Main.java",
        )),
        run: on_jvm("-cp . Main"),
    },
    allowance: ALLOWANCE,
    small_stack: SMALL_STACK,
    signs: &[
        sign(
            Cause::ClassName,
            "Main.java:",
            "should be declared in a file named",
        ),
        sign(
            Cause::ClassName,
            "Error: Could not find or load main class Main",
            "",
        ),
        sign(
            Cause::IndexOutOfRange,
            UNCAUGHT,
            "IndexOutOfBoundsException",
        ),
        sign(
            Cause::EndlessRecursion,
            UNCAUGHT,
            "java.lang.StackOverflowError",
        ),
        sign(Cause::OutOfMemory, UNCAUGHT, "java.lang.OutOfMemoryError"),
        sign(Cause::ThreadDied, UNCAUGHT, ""),
        sign(Cause::AnyError, UNCAUGHT, ""),
    ],
    ..SourceLanguage::DEFAULT
};

pub(super) fn on_jvm(program: &str) -> Step {
    let options =
        "-Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Duser.language=en";
    Step::new(&RUNTIME, &format!("{options} {program}"))
}
