//! Go.

#[cfg(not(target_family = "wasm"))]
mod harmless;

use super::advice::Topic;
use super::definition::{Allowance, SourceLanguage};
use super::recipe::{Recipe, Step, Tool};
use super::signs::{Cause, sign};
use crate::words::words;

static COMPILER: Tool = Tool::new(&["go"], "BYEOL_GO", "Go");

pub static GO: SourceLanguage = SourceLanguage {
    name: "Go",
    extensions: &["go"],
    is_evident_in: |text| text.contains("package main") && text.contains("func main("),
    tools: &[&COMPILER],
    recipe: |setting| {
        let build = Step::new(0, "build -o Main.exe Main.go");
        Recipe::new("Main.go", setting.source, Some(build), Step::BUILT)
    },
    control: "package main\nimport (\"bufio\"; \"fmt\"; \"os\")\nfunc main() { _ = bufio.NewReader(os.Stdin); fmt.Println(\"*\") }\n",
    fills_a_cache: true,
    build_seconds: 90,
    allowance: Allowance {
        extra_seconds: 2,
        extra_mib: 512,
        ..Allowance::NONE
    },
    signs: &[
        sign(Cause::IndexOutOfRange, "panic: runtime", "out of range"),
        sign(Cause::IndexOutOfRange, "./Main.go:", "out of bounds"),
        sign(Cause::EndlessRecursion, "fatal error: stack overflow", ""),
        sign(Cause::OutOfMemory, "fatal error:", "out of memory"),
        sign(Cause::Denied, "", ": permission denied"),
        sign(Cause::Uncaught, "panic: ", ""),
        sign(Cause::ErrorStart, "panic:", ""),
    ],
    advice: |topic, _| match topic {
        Topic::WrongStream => Some(words! {
            "`print` and `println` write to standard error: use `fmt.Print` and `fmt.Println`",
            "`print`와 `println`은 표준 에러로 나갑니다. `fmt.Print`와 `fmt.Println`을 쓰세요"
        }),
        _ => None,
    },
    #[cfg(not(target_family = "wasm"))]
    grammar: Some(&harmless::GRAMMAR),
    #[cfg(not(target_family = "wasm"))]
    harmless: &harmless::HARMLESS,
    ..SourceLanguage::DEFAULT
};
