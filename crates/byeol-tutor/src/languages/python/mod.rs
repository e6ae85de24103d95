//! Python, run by CPython or PyPy.

mod grammar;
mod harmless;
mod idioms;
mod probes;
mod reports;
mod semantics;

use super::advice::Topic;
use super::definition::{Allowance, SourceLanguage};
use super::recipe::{Purpose, Recipe, Setting, Step, Tool, first_line};
use super::report::Message;
use super::signs::Cause;
use super::trials::{Costs, Trials};
use crate::words::{Words, words};

const PRINT_ITS_PATH: &str = "import sys; print(sys.executable)";
const PRINT_PACKAGE_FOLDERS: &str = "import sys; print(*sys.path, sep='\\n')";

static CPYTHON_TOOL: Tool = Tool {
    introduce: &["-S", "-X", "utf8", "-c", PRINT_ITS_PATH],
    path_in: first_line,
    list_packages: &["-X", "utf8", "-c", PRINT_PACKAGE_FOLDERS],
    ..Tool::new(&["python3", "python", "py"], "BYEOL_PYTHON", "Python 3")
};
static PYPY_TOOL: Tool = Tool {
    names: &["pypy3", "pypy"],
    variable: "BYEOL_PYPY",
    package: "PyPy 3",
    ..CPYTHON_TOOL
};

/// Compiling a variant is quick, and `support/trial.py` counts its lines as they run.
static TRIALS: Trials = Trials {
    switching: None,
    passes: &[],
    fails_in_silence: false,
    steps_per_round: 2,
    costs: Costs {
        build: |_| 20_000,
        process: 15_000,
        variant: 50,
        error: 0,
        per_thousand_steps: 120,
        per_thousand_source_bytes: 300,
        fewest_per_process: 60,
        most_per_process: 400,
    },
};

pub static PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    extensions: &["py"],
    is_evident_in,
    tools: &[&CPYTHON_TOOL],
    recipe,
    control: "print('*')\n",
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_mib: 32,
    },
    signs: reports::SIGNS,
    missing: Message::missing_library,
    needs_a_classroom: |_, complaint| complaint.has(Cause::MissingLibrary),
    has_classroom_packages: true,
    advice,
    grammar: Some(&grammar::GRAMMAR),
    harmless: &harmless::HARMLESS,
    idioms: Some(&idioms::IDIOMS),
    semantics: Some(&semantics::SEMANTICS),
    trials: Some(&TRIALS),
    probes: Some(&probes::PROBES),
    ..SourceLanguage::DEFAULT
};

pub static PYPY: SourceLanguage = SourceLanguage {
    name: "PyPy",
    tools: &[&PYPY_TOOL],
    allowance: Allowance {
        extra_mib: 128,
        ..PYTHON.allowance
    },
    ..PYTHON
};

fn is_evident_in(text: &str) -> bool {
    let prints = |line: &str| {
        line.trim_start().starts_with("print(")
            || line.contains(": print(")
            || line.contains("sys.stdout.write(")
    };
    text.lines().any(prints) && !text.lines().any(|line| line.trim() == "}")
}

fn recipe(setting: &Setting) -> Recipe {
    let (recipe, cs50) = (plain_recipe(setting), include_str!("support/cs50.py"));
    // Python looks for modules beside the file that it starts.
    match (setting.classroom, setting.purpose) {
        (false, _) => recipe,
        (true, Purpose::Trial) => recipe.with_file("cs50.py", cs50),
        (true, _) => recipe.with_file("../cs50.py", cs50),
    }
}

fn plain_recipe(setting: &Setting) -> Recipe {
    let flags = match setting.classroom {
        true => "-B -X utf8 -W ignore",
        false => "-I -S -X utf8 -W ignore",
    };
    if setting.purpose == Purpose::Trial {
        let run = Step::new(0, &format!("{flags} Main.py"));
        return Recipe::new("Main.py", include_bytes!("support/trial.py"), None, run);
    }
    if setting.purpose == Purpose::Record {
        let run = Step::new(0, &format!("{flags} ../start.py"));
        return Recipe::new("Main.py", &probes::with_support(setting.source), None, run)
            .with_file("../start.py", include_str!("support/start.py"));
    }
    let start = &format!("{flags} ../start.py");
    let (check_syntax, run) = (Step::new(0, &format!("{start} check")), Step::new(0, start));
    Recipe::new("Main.py", setting.source, Some(check_syntax), run)
        .with_file("../start.py", include_str!("support/start.py"))
}

fn advice(topic: Topic, source: &str) -> Option<Words> {
    Some(match topic {
        Topic::Separator => words! {
            "`print(a, b)` and `print(*row)` put a blank between their items, and so does `end=' '`: join the pieces with nothing between",
            "`print(a, b)`와 `print(*row)`, `end=' '`는 사이에 공백을 넣습니다. 사이에 아무것도 넣지 말고 이어 붙이세요"
        },
        Topic::LineBreaks => words! {
            "`print` ends the row unless it gets `end=''`: use that within a row, and a plain `print()` after it",
            "`print`는 `end=''`가 없으면 줄을 바꿉니다. 줄 안에서는 `end=''`를 쓰고, 줄이 끝나면 `print()`를 한 번 부르세요"
        },
        Topic::SlowOutput if source.replace(' ', "").contains("end=") => words! {
            "each call of `print` is slow: build the row with `''.join(...)`, and print it once",
            "`print`를 글자마다 부르면 느립니다. `''.join(...)`으로 한 줄을 만들어 한 번에 출력하세요"
        },
        Topic::ReadInput => words! {
            "read standard input with `input()`",
            "`input()`으로 표준 입력을 읽으세요"
        },
        _ => return None,
    })
}
