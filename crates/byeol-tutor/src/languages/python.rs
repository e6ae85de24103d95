//! Python, run by CPython or PyPy.

use byeol_core::Language;

use super::advice::Topic;
use super::definition::{Allowance, Dialect, SourceLanguage};
use super::errors::{Cause, Missing, sign};
use super::recipe::{Purpose, Recipe, Setting, Step, Tool, first_line};
use crate::words::tr;

const OWN_PATH: &[&str] = &[
    "-S",
    "-X",
    "utf8",
    "-c",
    "import sys; print(sys.executable)",
];
const PACKAGES: &[&str] = &[
    "-X",
    "utf8",
    "-c",
    "import sys; print(*sys.path, sep='\\n')",
];
static CPYTHON_TOOL: Tool = Tool {
    introduce: OWN_PATH,
    path_in: first_line,
    list_packages: PACKAGES,
    ..Tool::new(&["python3", "python", "py"], "BYEOL_PYTHON", "Python 3")
};
static PYPY_TOOL: Tool = Tool {
    introduce: OWN_PATH,
    path_in: first_line,
    list_packages: PACKAGES,
    ..Tool::new(&["pypy3", "pypy"], "BYEOL_PYPY", "PyPy 3")
};

const ALLOWANCE: Allowance = Allowance {
    time_factor: 3,
    extra_seconds: 2,
    memory_factor: 2,
    extra_mib: 32,
};

const COMMON: SourceLanguage = SourceLanguage {
    extensions: &["py"],
    is_evident_in,
    dialect: Some(Dialect::Python),
    recipe,
    control: "print('*')\n",
    signs: &[
        sign(Cause::IndexOutOfRange, "IndexError", ""),
        sign(Cause::EndlessRecursion, "RecursionError", ""),
        sign(Cause::OutOfMemory, "MemoryError", ""),
        sign(Cause::MissingFile, "FileNotFoundError", ""),
    ],
    missing: |report| Missing::quoted_after(report, "ModuleNotFoundError: No module named '"),
    needs_a_classroom: |_, code| code == "not-on-judge",
    advice,
    ..SourceLanguage::DEFAULT
};

pub static PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    tools: &[&CPYTHON_TOOL],
    allowance: ALLOWANCE,
    ..COMMON
};

pub static PYPY: SourceLanguage = SourceLanguage {
    name: "PyPy",
    tools: &[&PYPY_TOOL],
    allowance: Allowance {
        extra_mib: 128,
        ..ALLOWANCE
    },
    ..COMMON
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
    let flags = match setting.classroom {
        true => "-B -X utf8 -W ignore",
        false => "-I -S -X utf8 -W ignore",
    };
    if setting.purpose == Purpose::Trial {
        return Recipe::new(
            "Main.py",
            include_bytes!("support/trial.py"),
            None,
            Step::new(0, &format!("{flags} Main.py")),
        );
    }
    let start = &format!("{flags} ../start.py");
    let check_syntax = Step::new(0, &format!("{start} check"));
    Recipe::new(
        "Main.py",
        setting.source,
        Some(check_syntax),
        Step::new(0, start),
    )
    .with_file("../start.py", include_str!("support/start.py"))
}

fn advice(topic: Topic, source: &str, language: Language) -> Option<String> {
    let packed = source.replace(' ', "");
    let multiplies_a_list_of_lists = || {
        packed.lines().any(|line| {
            !line.contains("for")
                && line.contains("=[")
                && (line.matches("]*").count() > 1 || line.contains("]]*"))
        })
    };
    Some(match topic {
        Topic::SharedRows if multiplies_a_list_of_lists() => tr!(
            language,
            "`[row] * n` repeats one list, so a change to any row shows in all: write `[[' '] * w for _ in range(n)]`",
            "`[row] * n`은 리스트 하나를 n번 가리킬 뿐이어서 한 줄을 바꾸면 모두 바뀝니다. `[[' '] * w for _ in range(n)]`처럼 만드세요"
        ),
        Topic::Separator => tr!(
            language,
            "`print(a, b)` and `print(*row)` put a blank between their items, and so does `end=' '`: join the pieces with nothing between",
            "`print(a, b)`와 `print(*row)`, `end=' '`는 사이에 공백을 넣습니다. 사이에 아무것도 넣지 말고 이어 붙이세요"
        ),
        Topic::LineBreaks => tr!(
            language,
            "`print` ends the row unless it gets `end=''`: use that within a row, and a plain `print()` after it",
            "`print`는 `end=''`가 없으면 줄을 바꿉니다. 줄 안에서는 `end=''`를 쓰고, 줄이 끝나면 `print()`를 한 번 부르세요"
        ),
        Topic::SlowOutput if packed.contains("end=") => tr!(
            language,
            "each call of `print` is slow: build the row with `''.join(...)`, and print it once",
            "`print`를 글자마다 부르면 느립니다. `''.join(...)`으로 한 줄을 만들어 한 번에 출력하세요"
        ),
        Topic::ReadInput => tr!(
            language,
            "read standard input with `input()`",
            "`input()`으로 표준 입력을 읽으세요"
        ),
        _ => return None,
    })
}
