//! JavaScript, run by Node.

mod grammar;
mod harmless;
mod idioms;
mod probes;
mod reports;
mod semantics;
mod trial;

use super::advice::Topic;
use super::definition::{Allowance, SourceLanguage};
use super::recipe::{Purpose, Recipe, Setting, Step, System, Tool, first_line};
use super::report::Message;
use crate::words::{Words, words};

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
    tools: &[&NODE],
    recipe,
    control: "console.log('*');\n",
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_mib: 0,
    },
    signs: reports::SIGNS,
    missing: Message::missing_library,
    advice,
    grammar: Some(&grammar::GRAMMAR),
    harmless: &harmless::HARMLESS,
    idioms: Some(&idioms::IDIOMS),
    semantics: Some(&semantics::SEMANTICS),
    trials: Some(&trial::TRIALS),
    probes: Some(&probes::PROBES),
    ..SourceLanguage::DEFAULT
};

fn recipe(setting: &Setting) -> Recipe {
    let source = match setting.purpose {
        Purpose::Record => &[setting.source, include_bytes!("support/record.js")].concat(),
        _ => setting.source,
    };
    let run = |arguments: &str| {
        Recipe::new("Main.js", source, None, Step::new(0, arguments))
            .with_file("../package.json", PACKAGE)
    };
    if setting.purpose == Purpose::Trial {
        // With a small stack, an endless recursion ends soon. Without compiling to machine code it
        // ends at the same depth each time, and an exception leaves a long function much faster.
        return run("--jitless --stack-size=200 ../trial.js")
            .with_file("../trial.js", include_str!("support/trial.js"))
            .with_file("../variants.js", include_str!("support/variants.js"))
            .with_file("../imitation.js", include_str!("support/imitation.js"));
    }
    // Told of more stack than the system gives it, Node crashes where it should report an overflow.
    let stack_kib = match setting.system {
        System::Linux | System::WebAssembly => (setting.stack_bytes / 1024 * 7 / 8).min(65536),
        System::MacOs => (setting.stack_bytes / 1024 * 7 / 8).min(60000),
        System::Windows => 7000,
    };
    let arguments = format!("--stack-size={stack_kib} --require ../start.js Main.js");
    run(&arguments).with_file("../start.js", include_str!("support/start.js"))
}

fn advice(topic: Topic, source: &str) -> Option<Words> {
    Some(match topic {
        Topic::NoOutput if source.contains(".on(") => words! {
            "the function given to `on` runs later, when the input has arrived; code below it runs first, so print from inside that function",
            "`on`에 넘긴 함수는 입력이 도착한 뒤에야 실행되고, 그 아래의 코드가 먼저 실행됩니다. 그 함수 안에서 출력하세요"
        },
        Topic::Separator => words! {
            "`console.log(a, b)` and `join(' ')` put a blank between their items: join the pieces with nothing between",
            "`console.log(a, b)`와 `join(' ')`은 사이에 공백을 넣습니다. 사이에 아무것도 넣지 말고 이어 붙이세요"
        },
        Topic::LineBreaks | Topic::SlowOutput => words! {
            "`console.log` ends the row, and is slow: add to a string, and print it once it is complete",
            "`console.log`는 부를 때마다 줄을 바꾸고 느립니다. 문자열에 모았다가 다 만든 뒤에 출력하세요"
        },
        Topic::ReadInput => words! {
            "read standard input with `require('fs').readFileSync(0)`",
            "`require('fs').readFileSync(0)`으로 표준 입력을 읽으세요"
        },
        _ => return None,
    })
}
