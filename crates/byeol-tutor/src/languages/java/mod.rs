//! Java.

mod grammar;
pub(super) mod harmless;
mod idioms;
mod probes;
pub(super) mod recipe;
mod reports;
mod semantics;
mod trial;

use super::advice::Topic;
use super::definition::{Allowance, SourceLanguage};
use super::signs::Cause;
use crate::words::{Words, words};

pub static JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    is_evident_in: |text| text.contains("void main(") && text.contains("System.out"),
    tools: &[&recipe::COMPILER, &recipe::RUNTIME],
    recipe: recipe::recipe,
    // `repeat` came with Java 11, so an older JDK is found out and not blamed on the solution.
    control: "public class Main { public static void main(String[] a) { System.out.println(\"*\".repeat(1)); } }\n",
    allowance: Allowance {
        time_factor: 2,
        extra_seconds: 1,
        memory_factor: 2,
        extra_mib: 16,
    },
    small_stack: Some(("-Xss512m", "-Xss8m")),
    signs: reports::SIGNS,
    needs_a_classroom: |_, complaint| complaint.has(Cause::ClassName),
    advice,
    grammar: Some(&grammar::GRAMMAR),
    harmless: &harmless::HARMLESS,
    idioms: Some(&idioms::IDIOMS),
    semantics: Some(&semantics::SEMANTICS),
    trials: Some(&trial::TRIALS),
    probes: Some(&probes::PROBES),
    ..SourceLanguage::DEFAULT
};

fn advice(topic: Topic, source: &str) -> Option<Words> {
    Some(match topic {
        Topic::LineBreaks => words! {
            "`println` ends the row: use `print` within a row, and `println()` once after it",
            "`println`은 줄을 바꿉니다. 줄 안에서는 `print`를 쓰고, 줄이 끝나면 `println()`을 한 번 부르세요"
        },
        Topic::SlowOutput if source.contains("print(") => words! {
            "each call of `print` is slow: collect the text in a StringBuilder, and print it once",
            "`print`를 글자마다 부르면 느립니다. StringBuilder에 모았다가 한 번에 출력하세요"
        },
        _ => return None,
    })
}
