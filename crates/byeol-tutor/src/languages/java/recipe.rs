//! Building and running Java.

use super::grammar::GRAMMAR;
use crate::languages::recipe::{Purpose, Recipe, Setting, Step, System, Tool};
use crate::syntax::{Patch, Syntax};

const BYEOL_RECORD: &str = include_str!("support/ByeolRecord.java");
const BYEOL_TRIAL: &str = include_str!("support/ByeolTrial.java");
const JUDGE_START: &str = include_str!("support/JudgeStart.java");

pub static COMPILER: Tool = Tool {
    #[rustfmt::skip]
    introduce: &["-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "-version"],
    ..Tool::new(&["javac"], "BYEOL_JAVAC", "JDK 11+")
};
/// The compiler's own, if it says where that is: the `java` on the PATH may be older.
pub static RUNTIME: Tool = Tool {
    introduce: &["-XshowSettings:properties", "-version"],
    path_in: |introduction| Some(format!("{}/bin/java", property(introduction, "java.home")?)),
    ..Tool::new(&["java"], "BYEOL_JAVA", "JDK 11+")
};

fn property<'a>(introduction: &'a str, name: &str) -> Option<&'a str> {
    let mut lines = introduction.lines();
    lines.find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

/// Java 8 calls itself 1.8.
fn version(introduction: &str) -> u32 {
    let stated = property(introduction, "java.specification.version").unwrap_or_default();
    stated.trim_start_matches("1.").parse().unwrap_or(11)
}

/// The source in no package and with no public class, and with a class Main that calls its own.
/// Every line stays in its place, and reports keep the learner's names.
fn for_a_classroom(source: &str) -> String {
    let syntax = Syntax::parse(source, &GRAMMAR);
    let all = syntax.tokens();
    let (mut changes, mut classes) = (Vec::new(), Vec::new());
    let (mut with_main, mut is_in_package) = (None, false);
    for (token, next) in all.iter().zip(all.iter().skip(1)) {
        is_in_package |= (token.text, token.depth) == ("package", 0);
        match (token.text, token.depth) {
            _ if is_in_package => changes.push(Patch::new(*token, "")),
            ("public", 0) => changes.push(Patch::new(*token, " ".repeat(token.text.len()))),
            ("class" | "interface" | "enum", 0) => classes.push(next.text),
            ("void", 1) if next.text == "main" => with_main = with_main.or(classes.last().copied()),
            _ => {}
        }
        is_in_package &= token.text != ";";
    }
    let start = with_main.filter(|_| !classes.contains(&"Main")).map(|class| {
        format!("\nclass Main {{ public static void main(String[] a) throws Throwable {{ {class}.main(a); }} }}\n")
    });
    syntax.with(&changes) + &start.unwrap_or_default()
}

pub fn recipe(setting: &Setting) -> Recipe {
    let source = &match setting.classroom {
        true => for_a_classroom(&String::from_utf8_lossy(setting.source)).into_bytes(),
        false => setting.source.to_vec(),
    };
    let is_trial = setting.purpose == Purpose::Trial;
    let is_newer = version(&setting.introductions[0]) > 11;
    let release = if is_newer && setting.purpose == Purpose::Judge {
        "--release 11"
    } else {
        ""
    };
    // The tools are told to report in English, which is what the signs are in.
    let jvm =
        "-J-Duser.language=en -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";
    let recipe = |more: &str, run: Step| {
        let build = format!("{jvm} {release} -encoding UTF-8 -cp . -d . Main.java {more}");
        Recipe::new("Main.java", source, Some(Step::new(0, &build)), run)
    };
    if is_trial {
        // Joining strings the old way, and verifying nothing, makes loading a class afresh cheap.
        let more =
            "-XDstringConcat=inline -Xmaxerrs 2000 -nowarn -proc:none -g:none ../ByeolTrial.java";
        let run = "-Xmx40m -Xss1m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xverify:none -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp . ByeolTrial";
        return recipe(more, Step::new(1, run)).with_file("../ByeolTrial.java", BYEOL_TRIAL);
    }
    if setting.purpose == Purpose::Record {
        let more = "-XDstringConcat=inline -nowarn -proc:none ../ByeolRecord.java";
        let run = on_jvm("-XX:TieredStopAtLevel=1 -cp . Main", setting);
        return recipe(more, run).with_file("../ByeolRecord.java", BYEOL_RECORD);
    }
    let (more, start) = match version(&setting.introductions[1]) {
        ..25 => ("", "-cp . Main"),
        _ => ("../JudgeStart.java", "-cp . JudgeStart"),
    };
    recipe(more, on_jvm(start, setting)).with_file("../JudgeStart.java", JUDGE_START)
}

pub fn on_jvm(program: &str, setting: &Setting) -> Step {
    // Windows sets the whole first heap aside at once, which several runs together would exhaust.
    let is_windows = setting.system == System::Windows;
    let first_heap = if is_windows { 256 } else { 1024 };
    let options = "-Xmx1920m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1";
    Step::new(1, &format!("-Xms{first_heap}m {options} {program}"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_classroom_takes_any_class_in_any_package() {
        let source = "package week.one;\nclass Row {}\npublic class 별 { public static void main(String[] a) {} }";
        let changed = super::for_a_classroom(source);
        let lines: Vec<_> = changed.lines().map(str::trim).collect();
        let not_public = "class 별 { public static void main(String[] a) {} }";
        assert_eq!(lines[..3], ["", "class Row {}", not_public]);
        assert!(lines[3].starts_with("class Main") && lines[3].contains("별.main(a)"));
        let plain = "class Main { void main() {} }";
        assert_eq!(super::for_a_classroom(plain), plain);
    }
}
