//! Java.

use byeol_core::Language;

use super::advice::Topic;
use super::definition::{Allowance, Dialect, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::{Purpose, Recipe, Setting, Step, System, Tool};
use super::tokens::{replaced, tokens};
use crate::words::tr;

static COMPILER: Tool = Tool {
    introduce: &[
        "-J-XshowSettings:properties",
        "-J-XX:TieredStopAtLevel=1",
        "-version",
    ],
    ..Tool::new(&["javac"], "BYEOL_JAVAC", "JDK 11+")
};
/// The compiler's own, if it says where that is: the `java` on the PATH may be older.
pub(super) static RUNTIME: Tool = Tool {
    introduce: &["-XshowSettings:properties", "-version"],
    path_in: |introduction| Some(format!("{}/bin/java", property(introduction, "java.home")?)),
    ..Tool::new(&["java"], "BYEOL_JAVA", "JDK 11+")
};

const UNCAUGHT: &str = "Exception in thread";
pub(super) const ALLOWANCE: Allowance = Allowance {
    time_factor: 2,
    extra_seconds: 1,
    memory_factor: 2,
    extra_mib: 16,
};
pub(super) const SMALL_STACK: Option<(&str, &str)> = Some(("-Xss512m", "-Xss8m"));

pub static JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    is_evident_in: |text| text.contains("void main(") && text.contains("System.out"),
    dialect: Some(Dialect::Java),
    tools: &[&COMPILER, &RUNTIME],
    recipe,
    // `repeat` came with Java 11, so an older JDK is found out and not blamed on the solution.
    control: "public class Main { public static void main(String[] a) { System.out.println(\"*\".repeat(1)); } }\n",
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
        sign(Cause::MissingFile, UNCAUGHT, "FileNotFoundException"),
        sign(Cause::MissingFile, UNCAUGHT, "NoSuchFileException"),
        sign(Cause::ThreadDied, UNCAUGHT, ""),
        sign(Cause::AnyError, UNCAUGHT, ""),
    ],
    needs_a_classroom: |_, code| code == "class-name",
    advice,
    ..SourceLanguage::DEFAULT
};

fn property<'a>(introduction: &'a str, name: &str) -> Option<&'a str> {
    introduction
        .lines()
        .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

/// Java 8 calls itself 1.8.
fn version(introduction: &str) -> u32 {
    let stated = property(introduction, "java.specification.version");
    stated
        .and_then(|version| version.trim_start_matches("1.").parse().ok())
        .unwrap_or(11)
}

/// The source in no package and with no public class, and with a class Main that calls its own.
/// Every line stays in its place, and reports keep the learner's names.
fn for_a_classroom(source: &str) -> String {
    let all = tokens(source);
    let (mut changes, mut classes, mut with_main, mut is_in_package) =
        (Vec::new(), Vec::new(), None, false);
    for (token, next) in all.iter().zip(all.iter().skip(1)) {
        is_in_package |= (token.text, token.depth) == ("package", 0);
        match (token.text, token.depth) {
            _ if is_in_package => changes.push((*token, String::new())),
            ("public", 0) => changes.push((*token, " ".repeat(token.text.len()))),
            ("class" | "interface" | "enum", 0) => classes.push(next.text),
            ("void", 1) if next.text == "main" => with_main = with_main.or(classes.last().copied()),
            _ => {}
        }
        is_in_package &= token.text != ";";
    }
    let start = with_main.filter(|_| !classes.contains(&"Main")).map(|class| {
        format!("\nclass Main {{ public static void main(String[] a) throws Throwable {{ {class}.main(a); }} }}\n")
    });
    replaced(source, changes) + &start.unwrap_or_default()
}

fn recipe(setting: &Setting) -> Recipe {
    let source = &match setting.classroom {
        true => for_a_classroom(&String::from_utf8_lossy(setting.source)).into_bytes(),
        false => setting.source.to_vec(),
    };
    let release = if version(&setting.introductions[0]) > 11 {
        "--release 11"
    } else {
        ""
    };
    // The tools are told to report in English, which is what the signs are in.
    let build = format!(
        "-J-Duser.language=en -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC {release} -encoding UTF-8 -cp . -d . Main.java"
    );
    if setting.purpose == Purpose::Trial {
        // Joining strings the old way, and verifying nothing, makes loading a class afresh cheap.
        let build = build.replace(release, "")
            + " -XDstringConcat=inline -Xmaxerrs 2000 -nowarn -proc:none -g:none ../ByeolTrial.java";
        let run = "-Xmx40m -Xss1m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xverify:none -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp . ByeolTrial";
        return Recipe::new(
            "Main.java",
            source,
            Some(Step::new(0, &build)),
            Step::new(1, run),
        )
        .with_file(
            "../ByeolTrial.java",
            include_str!("support/ByeolTrial.java"),
        );
    }
    let (build, start) = match version(&setting.introductions[1]) {
        ..25 => (build, "-cp . Main"),
        _ => (build + " ../JudgeStart.java", "-cp . JudgeStart"),
    };
    Recipe::new(
        "Main.java",
        source,
        Some(Step::new(0, &build)),
        on_jvm(start, setting),
    )
    .with_file(
        "../JudgeStart.java",
        include_str!("support/JudgeStart.java"),
    )
}

pub(super) fn on_jvm(program: &str, setting: &Setting) -> Step {
    // Windows sets the whole first heap aside at once, which several runs together would exhaust.
    let first_heap = if setting.system == System::Windows {
        256
    } else {
        1024
    };
    let options = "-Xmx1920m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1";
    Step::new(1, &format!("-Xms{first_heap}m {options} {program}"))
}

pub(super) fn advice(topic: Topic, source: &str, language: Language) -> Option<String> {
    let buffers = ["BufferedWriter", "PrintWriter", "bufferedWriter"]
        .iter()
        .any(|name| source.contains(name));
    Some(match topic {
        Topic::NoOutput | Topic::Unflushed if buffers && !source.contains("flush(") => tr!(
            language,
            "a buffered writer keeps its text until you call `flush()`: call it after the last row",
            "버퍼에 쓴 내용은 `flush()`를 불러야 출력됩니다. 출력을 모두 마친 뒤에 부르세요"
        ),
        Topic::NulBytes => tr!(
            language,
            "a new char array holds NULs, not blanks: fill each row with ' ' before drawing",
            "새로 만든 char 배열에는 공백이 아니라 NUL이 들어 있습니다. 그리기 전에 줄마다 ' '로 채우세요"
        ),
        Topic::LineBreaks => tr!(
            language,
            "`println` ends the row: use `print` within a row, and `println()` once after it",
            "`println`은 줄을 바꿉니다. 줄 안에서는 `print`를 쓰고, 줄이 끝나면 `println()`을 한 번 부르세요"
        ),
        Topic::SlowOutput if source.contains("print(") => tr!(
            language,
            "each call of `print` is slow: collect the text in a StringBuilder, and print it once",
            "`print`를 글자마다 부르면 느립니다. StringBuilder에 모았다가 한 번에 출력하세요"
        ),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_classroom_takes_any_class_in_any_package() {
        let source = "package week.one;\nclass Row {}\npublic class 별 { public static void main(String[] a) {} }";
        let changed = super::for_a_classroom(source);
        let lines: Vec<_> = changed.lines().map(str::trim).collect();
        assert_eq!(
            lines[..3],
            [
                "",
                "class Row {}",
                "class 별 { public static void main(String[] a) {} }"
            ]
        );
        assert!(lines[3].starts_with("class Main") && lines[3].contains("별.main(a)"));
        assert_eq!(
            super::for_a_classroom("class Main { void main() {} }"),
            "class Main { void main() {} }"
        );
    }
}
