//! The flags of `byeol check`, resolved before any work.

use std::ffi::OsString;
use std::path::PathBuf;

use byeol_core::Language;
use byeol_tutor::error::Result;
use byeol_tutor::judge::{Options, Task};
use byeol_tutor::words::tr;
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::cli::problem::{Named, ProblemError};
use crate::cli::{args, homework, judging, one_input};

pub fn define(command: Command, language: Language) -> Command {
    let options = tr!(language, "[OPTIONS]", "[옵션]");
    let files_help = tr!(
        language,
        "Sources in C, C++, Python, Java, Kotlin, Rust, Go or JavaScript, or a folder of them",
        "C, C++, Python, Java, Kotlin, Rust, Go, JavaScript 소스 파일이나 그 폴더",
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
        .arg(homework::argument(language))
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
                .conflicts_with_all(["files", "pypy", "fix", "classroom"])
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
                "fix",
                "classroom",
            ]),
        )
        .arg(one_input::define(tr!(
            language,
            "Try this input alone: its N, or the name of a case",
            "이 입력만 채점합니다. N이나 케이스 이름을 적습니다"
        )))
        .arg(args::flag(
            "all",
            tr!(
                language,
                "Go on after a failure",
                "틀린 뒤에도 나머지 입력을 채점합니다"
            ),
        ))
        .args(judging::define(language))
        .args(judging::define_hints(language))
        .arg(args::json(language))
        .after_help(args::examples(
            language,
            &[
                "byeol check 2448 star.cpp",
                "byeol check 2447 homework/",
                "byeol check my-cases/ star.py",
                "byeol check sheet.toml my-files/",
                "byeol check 2442 -- ruby star.rb",
                "byeol check 2448 --saved output.txt",
            ],
        ))
}

/// The problem and the options that the flags name.
pub fn task(matches: &ArgMatches, language: Language) -> Result<Task> {
    let has_a_subject = ["files", "command", "saved"]
        .iter()
        .any(|id| matches.contains_id(id));
    let named = Named::of(matches)?;
    let problem = match named.problem(language) {
        Err(_) if !has_a_subject && matches!(named, Named::Cases(_)) => {
            return Err(ProblemError::Missing.into());
        }
        problem => problem?,
    };
    let options = Options {
        only: one_input::chosen(matches, &problem)?,
        all: matches.get_flag("all"),
        ..judging::options(matches)?
    };
    Ok(Task {
        problem: problem.into(),
        options,
    })
}
