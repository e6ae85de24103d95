//! The flags of `byeol check`, resolved before any work.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use byeol_core::Language;
use clap::{Arg, ArgMatches, Command, value_parser};

use super::error::CheckError;
use crate::cli::args;
use byeol_tutor::error::Result;
use byeol_tutor::input;
use byeol_tutor::judge::{Options, Task};
use byeol_tutor::problem::{Case, Problem, can_check};
use byeol_tutor::verdict::Whitespace;
use byeol_tutor::words::tr;

const WHITESPACES: &[(&str, Whitespace)] = &[
    ("judge", Whitespace::Judge),
    ("loose", Whitespace::Loose),
    ("exact", Whitespace::Exact),
];

pub fn define(command: Command, language: Language) -> Command {
    let options = tr!(language, "[OPTIONS]", "[옵션]");
    let files_help = tr!(
        language,
        "Sources in C, C++, Python, Java, Kotlin, Rust, Go or JavaScript, or a folder of them",
        "C, C++, Python, Java, Kotlin, Rust, Go, JavaScript 소스 파일이나 그 폴더",
    );
    let whitespace_help = tr!(
        language,
        "Compare as the judge does (default), ignore trailing whitespace, or want exact bytes",
        "채점기처럼 비교(기본값), 줄 끝 공백 무시, 바이트 단위로 비교"
    );
    let usage = [
        format!("byeol check PATTERN FILE... {options}"),
        format!("byeol check PATTERN {options} -- COMMAND [ARG...]"),
        format!("byeol check PATTERN --saved FILE {options}"),
    ];
    command
        .about(tr!(
            language,
            "Judge a solution offline, and name the cause when it is wrong",
            "풀이를 오프라인으로 채점하고, 틀렸다면 원인을 알려 줍니다"
        ))
        .override_usage(usage.join("\n       "))
        .arg(args::pattern(language))
        .arg(
            Arg::new("files")
                .value_name("FILE")
                .num_args(1..)
                .value_parser(value_parser!(PathBuf))
                .help(files_help),
        )
        .arg(
            Arg::new("command")
                .value_name("COMMAND")
                .num_args(1..)
                .last(true)
                .value_parser(value_parser!(OsString))
                .conflicts_with("files")
                .help(tr!(
                    language,
                    "Any other program, run without a shell",
                    "그 밖의 프로그램. 셸을 거치지 않고 실행합니다",
                )),
        )
        .arg(
            args::option(
                "saved",
                "FILE",
                tr!(
                    language,
                    "Judge an output made elsewhere; - is standard input",
                    "다른 곳에서 만든 출력을 채점합니다. -는 표준 입력"
                ),
            )
            .value_parser(value_parser!(PathBuf))
            .conflicts_with_all([
                "files",
                "command",
                "time-limit",
                "memory-limit",
                "pypy",
            ]),
        )
        .arg(
            Arg::new("n")
                .short('n')
                .value_name("N")
                .allow_negative_numbers(true)
                .help(tr!(
                    language,
                    "Try this input alone",
                    "이 입력만 채점합니다"
                )),
        )
        .arg(args::flag(
            "all",
            tr!(
                language,
                "Go on after a failure",
                "틀린 뒤에도 나머지 입력을 채점합니다"
            ),
        ))
        .arg(args::option(
            "time-limit",
            "SECONDS",
            tr!(
                language,
                "The limit on CPU time, with no allowance on top",
                "CPU 시간 제한(초). 언어별 추가 시간은 없습니다"
            ),
        ))
        .arg(args::option(
            "memory-limit",
            "MB",
            tr!(
                language,
                "The limit on memory, with no allowance on top",
                "메모리 제한(MB). 언어별 추가 메모리는 없습니다"
            ),
        ))
        .arg(args::choice("whitespace", WHITESPACES, whitespace_help))
        .arg(
            args::flag(
                "pypy",
                tr!(
                    language,
                    "Run Python files with PyPy",
                    "Python 파일을 PyPy로 실행합니다"
                ),
            )
            .conflicts_with("command"),
        )
        .arg(
            args::option(
                "jobs",
                "N",
                tr!(
                    language,
                    "How many programs run at once (default: one for each core)",
                    "한꺼번에 실행할 프로그램 수 (기본값: 코어 수)"
                ),
            )
            .short('j'),
        )
        .arg(
            args::flag(
                "fix",
                tr!(
                    language,
                    "Show the change that a hint has proved; your file is never written",
                    "힌트가 확인한 수정 내용을 보여 줍니다. 파일은 바꾸지 않습니다"
                ),
            )
            .conflicts_with_all(["no-hints", "saved", "command"]),
        )
        .arg(args::flag(
            "no-hints",
            tr!(
                language,
                "Do not look for the wrong line of the source",
                "코드에서 틀린 줄을 찾지 않습니다"
            ),
        ))
        .arg(args::json(language))
        .after_help(args::examples(
            language,
            &[
                "byeol check 2448 star.cpp",
                "byeol check 2447 homework/",
                "byeol check 2442 -- ruby star.rb",
                "byeol check 2448 --saved output.txt",
            ],
        ))
}

/// The problem and the options that the flags name.
pub fn task(matches: &ArgMatches) -> Result<Task> {
    let is_a_file =
        || args::text(matches, "pattern").is_some_and(|given| Path::new(given).exists());
    let pattern = args::chosen_pattern(matches).map_err(|error| {
        if is_a_file() {
            CheckError::PatternComesFirst.into()
        } else {
            error
        }
    })?;
    let only = args::text(matches, "n")
        .map(|n| input::figure(pattern, n))
        .transpose()?;
    if let Some(figure) = only.filter(|figure| !can_check(figure)) {
        return Err(CheckError::TooLarge(figure).into());
    }
    let options = Options {
        only: only.map(Case::of_figure),
        all: matches.get_flag("all"),
        whitespace: args::chosen(matches, "whitespace", WHITESPACES).unwrap_or_default(),
        time_limit: bounded(matches, "time-limit", 0.001, 3600.0)?.map(Duration::from_secs_f64),
        memory_limit_mib: bounded(matches, "memory-limit", 1.0, 1_048_576.0)?
            .map(|mib| mib.round() as u64),
        runs_at_once: jobs(matches)?,
    };
    Ok(Task {
        problem: Problem::of_pattern(pattern).into(),
        options,
    })
}

fn jobs(matches: &ArgMatches) -> Result<usize> {
    match args::text(matches, "jobs")
        .map(|text| input::count("jobs", text))
        .transpose()?
    {
        None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        Some(jobs @ 1..=256) => Ok(jobs as usize),
        Some(_) => Err(CheckError::Limit {
            flag: "jobs",
            least: 1.0,
            most: 256.0,
        }
        .into()),
    }
}

fn bounded(matches: &ArgMatches, flag: &'static str, least: f64, most: f64) -> Result<Option<f64>> {
    match args::text(matches, flag)
        .map(|text| input::real_number(flag, text))
        .transpose()?
    {
        Some(value) if !(least..=most).contains(&value) => {
            Err(CheckError::Limit { flag, least, most }.into())
        }
        value => Ok(value),
    }
}
