//! JavaScript, run by Node.

use byeol_core::Language;

use super::advice::Topic;
use super::definition::{Allowance, Dialect, SourceLanguage};
use super::errors::{Cause, Missing, sign};
use super::recipe::{Purpose, Recipe, Setting, Step, System, Tool, first_line};
use crate::words::tr;

static NODE: Tool = Tool {
    introduce: &["-p", "process.execPath"],
    path_in: first_line,
    ..Tool::new(&["node", "nodejs"], "BYEOL_NODE", "Node.js")
};

/// Node obeys the nearest package.json, which must not be a stranger's.
const PACKAGE: &str = r#"{"type": "commonjs"}"#;

pub static JAVASCRIPT: SourceLanguage = SourceLanguage {
    name: "JavaScript",
    extensions: &["js"],
    is_evident_in: |text| text.contains("console.log(") || text.contains("process.stdout.write("),
    dialect: Some(Dialect::JavaScript),
    tools: &[&NODE],
    recipe,
    control: "console.log('*');\n",
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_mib: 0,
    },
    signs: &[
        // A missing row is `undefined`, and the error comes with what is done to it. Node quotes the
        // line, which shows whether it was a row.
        sign(
            Cause::IndexOutOfRange,
            "TypeError: Cannot set propert",
            "of undefined",
        )
        .beside("]["),
        sign(
            Cause::IndexOutOfRange,
            "TypeError: Cannot read propert",
            "'join'",
        )
        .beside("].join"),
        sign(
            Cause::EndlessRecursion,
            "RangeError: Maximum call stack size exceeded",
            "",
        ),
        sign(Cause::OutOfMemory, "FATAL ERROR:", "heap out of memory"),
        sign(Cause::MissingFile, "Error: ENOENT", "open '"),
        sign(Cause::AnyError, "Main.js:", ""),
        sign(Cause::AnyError, "Error", ""),
    ],
    missing: |report| Missing::quoted_after(report, "Error: Cannot find module '"),
    advice,
    ..SourceLanguage::DEFAULT
};

fn recipe(setting: &Setting) -> Recipe {
    if setting.purpose == Purpose::Trial {
        // With a small stack, an endless recursion ends soon. Without compiling to machine code it
        // ends at the same depth each time, and an exception leaves a long function much faster.
        return Recipe::new(
            "Main.js",
            setting.source,
            None,
            Step::new(0, "--jitless --stack-size=200 ../trial.js"),
        )
        .with_file("../trial.js", include_str!("support/trial.js"))
        .with_file("../variants.js", include_str!("support/variants.js"))
        .with_file("../imitation.js", include_str!("support/imitation.js"))
        .with_file("../package.json", PACKAGE);
    }
    // Told of more stack than the system gives it, Node crashes where it should report an overflow.
    let stack_kib = match setting.system {
        System::Linux => (setting.stack_bytes / 1024 * 7 / 8).min(65536),
        System::MacOs => (setting.stack_bytes / 1024 * 7 / 8).min(60000),
        System::Windows => 7000,
    };
    let run = Step::new(
        0,
        &format!("--stack-size={stack_kib} --require ../start.js Main.js"),
    );
    Recipe::new("Main.js", setting.source, None, run)
        .with_file("../start.js", include_str!("support/start.js"))
        .with_file("../package.json", PACKAGE)
}

fn advice(topic: Topic, source: &str, language: Language) -> Option<String> {
    let fills_with_one_array = ["fill(Array", "fill(new Array", "fill(["]
        .iter()
        .any(|call| source.contains(call));
    Some(match topic {
        Topic::NoOutput if source.contains(".on(") => tr!(
            language,
            "the function given to `on` runs later, when the input has arrived; code below it runs first, so print from inside that function",
            "`on`에 넘긴 함수는 입력이 도착한 뒤에야 실행되고, 그 아래의 코드가 먼저 실행됩니다. 그 함수 안에서 출력하세요"
        ),
        Topic::SharedRows if fills_with_one_array => tr!(
            language,
            "`fill(row)` puts one array in every place, so a change to any row shows in all: write `Array.from({{ length: n }}, () => Array(w).fill(' '))`",
            "`fill(row)`는 배열 하나를 모든 칸에 넣기 때문에 한 줄을 바꾸면 모두 바뀝니다. `Array.from({{ length: n }}, () => Array(w).fill(' '))`처럼 만드세요"
        ),
        Topic::Separator => tr!(
            language,
            "`console.log(a, b)` and `join(' ')` put a blank between their items: join the pieces with nothing between",
            "`console.log(a, b)`와 `join(' ')`은 사이에 공백을 넣습니다. 사이에 아무것도 넣지 말고 이어 붙이세요"
        ),
        Topic::LineBreaks | Topic::SlowOutput => tr!(
            language,
            "`console.log` ends the row, and is slow: add to a string, and print it once it is complete",
            "`console.log`는 부를 때마다 줄을 바꾸고 느립니다. 문자열에 모았다가 다 만든 뒤에 출력하세요"
        ),
        Topic::ReadInput => tr!(
            language,
            "read standard input with `require('fs').readFileSync(0)`",
            "`require('fs').readFileSync(0)`으로 표준 입력을 읽으세요"
        ),
        _ => return None,
    })
}
