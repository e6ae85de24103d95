//! The flags that say how solutions are judged.

use std::ops::RangeInclusive;
use std::time::Duration;

use byeol_core::Language;
use byeol_tutor::error::{Result, WordedError, Wording, out_of_range};
use byeol_tutor::input;
use byeol_tutor::judge::Options;
use byeol_tutor::problem::{MEMORY_LIMITS_MIB, TIME_LIMITS_SECONDS};
use byeol_tutor::verdict::Whitespace;
use byeol_tutor::words::tr;
use clap::{Arg, ArgMatches};

use super::args;

const WHITESPACES: &[(&str, Whitespace)] = &[
    ("judge", Whitespace::Judge),
    ("loose", Whitespace::Loose),
    ("exact", Whitespace::Exact),
];

pub fn define(language: Language) -> [Arg; 6] {
    [
        args::option(
            "time-limit",
            "SECONDS",
            tr!(
                language,
                "The limit on CPU time, with no allowance on top",
                "CPU 시간 제한(초). 언어별 추가 시간은 없습니다"
            ),
        ),
        args::option(
            "memory-limit",
            "MB",
            tr!(
                language,
                "The limit on memory, with no allowance on top",
                "메모리 제한(MB). 언어별 추가 메모리는 없습니다"
            ),
        ),
        args::choice(
            "whitespace",
            WHITESPACES,
            tr!(
                language,
                "Compare as the judge does (default), ignore trailing whitespace, or allow no other whitespace",
                "채점기처럼 비교(기본값), 줄 끝 공백 무시, 공백까지 똑같이 비교"
            ),
        ),
        args::flag(
            "classroom",
            tr!(
                language,
                "Ignore prompts, and accept scanf_s, void main, get_int, any Java class, and installed Python packages",
                "입력 안내문을 무시하고 scanf_s, void main, get_int, 아무 이름의 Java 클래스, 설치된 Python 패키지를 허용합니다"
            ),
        ),
        args::flag(
            "pypy",
            tr!(
                language,
                "Run Python files with PyPy",
                "Python 파일을 PyPy로 실행합니다"
            ),
        ),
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
    ]
}

pub fn define_hints(language: Language) -> [Arg; 2] {
    [
        args::flag(
            "fix",
            tr!(
                language,
                "Show the change that a hint has proved; the source file is never written",
                "힌트가 확인한 수정 내용을 보여 줍니다. 소스 파일은 바꾸지 않습니다"
            ),
        )
        .conflicts_with("no-hints"),
        args::flag(
            "no-hints",
            tr!(
                language,
                "Do not look for the wrong line of the source",
                "코드에서 틀린 줄을 찾지 않습니다"
            ),
        ),
    ]
}

pub fn options(matches: &ArgMatches) -> Result<Options> {
    Ok(Options {
        whitespace: args::chosen(matches, "whitespace", WHITESPACES).unwrap_or_default(),
        classroom: matches.get_flag("classroom"),
        time_limit: bounded(matches, "time-limit", TIME_LIMITS_SECONDS)?
            .map(Duration::from_secs_f64),
        memory_limit_mib: bounded(matches, "memory-limit", MEMORY_LIMITS_MIB)?
            .map(|mib| mib.round() as u64),
        runs_at_once: jobs(matches)?,
        ..Options::default()
    })
}

fn jobs(matches: &ArgMatches) -> Result<usize> {
    match args::text(matches, "jobs")
        .map(|text| input::count("jobs", text))
        .transpose()?
    {
        None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        Some(jobs @ 1..=256) => Ok(jobs as usize),
        Some(_) => Err(OutOfRange("jobs", 1.0..=256.0).into()),
    }
}

fn bounded(
    matches: &ArgMatches,
    flag: &'static str,
    allowed: RangeInclusive<f64>,
) -> Result<Option<f64>> {
    match args::text(matches, flag)
        .map(|text| input::real_number(flag, text))
        .transpose()?
    {
        Some(value) if !allowed.contains(&value) => Err(OutOfRange(flag, allowed).into()),
        value => Ok(value),
    }
}

#[derive(Debug)]
struct OutOfRange(&'static str, RangeInclusive<f64>);

impl WordedError for OutOfRange {
    fn wording(&self, language: Language) -> Wording {
        out_of_range(&format!("--{}", self.0), &self.1, language)
    }
}
