//! `byeol trace`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::judge::{Options, Source, Task};
use byeol_tutor::record::MAX_SOURCE_BYTES;
use byeol_tutor::verdict::Place;
use byeol_tutor::view::{check, trace};
use byeol_tutor::words::{quoted, quoted_path, shown_path, tr};
use byeol_tutor::{hints, input};
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::cli::problem::{self, Named};
use crate::cli::{args, judging, one_input};
use crate::judging::source;
use crate::output::{self, StatusLine};
use crate::runner::Pool;

pub fn define(command: Command, language: Language) -> Command {
    let file_help = tr!(
        language,
        "A source in Python, C, C++, Java or JavaScript",
        "Python, C, C++, Java, JavaScript 소스 파일"
    );
    let input_help = tr!(
        language,
        "The input: its N, or the name of a case (default: the smallest that fails)",
        "입력의 N이나 케이스 이름 (기본값: 틀리는 가장 작은 입력)"
    );
    let cell_help = tr!(
        language,
        "Say why this cell has what it has; counted from 1",
        "이 칸을 어느 코드가 썼는지 알려 줍니다. 1부터 셉니다"
    );
    let page_help = tr!(
        language,
        "Write a page that plays the run, as one .html file",
        "실행 과정을 재생하는 페이지를 .html 파일 하나로 저장합니다"
    );
    let file = Arg::new("file").value_name("FILE").required(true);
    command
        .about(tr!(
            language,
            "Watch your own program draw the picture, call by call",
            "내 프로그램이 그림을 그리는 과정을 호출마다 보여 줍니다"
        ))
        .override_usage(tr!(
            language,
            "byeol trace PATTERN FILE [OPTIONS]",
            "byeol trace PATTERN FILE [옵션]"
        ))
        .arg(problem::argument(language))
        .arg(file.value_parser(value_parser!(PathBuf)).help(file_help))
        .arg(one_input::define(input_help))
        .arg(args::option("cell", "ROW,COLUMN", cell_help))
        .arg(args::output(page_help))
        .args(judging::define(language))
        .arg(args::json(language))
        .after_help(args::examples(
            language,
            &[
                "byeol trace 2448 star.py",
                "byeol trace 2448 star.py -n 12 --cell 5,9",
                "byeol trace 2447 Main.java -o page.html",
            ],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let cell = args::text(matches, "cell").map(cell).transpose()?;
    let page_path = args::page_path(matches)?;
    let problem = Named::of(matches)?.problem(language)?;
    let options = Options {
        only: one_input::chosen(matches, &problem)?,
        ..judging::options(matches)?
    };
    let task = Task {
        problem: problem.into(),
        options,
    };
    let path = matches
        .get_one::<PathBuf>("file")
        .expect("clap requires it");
    let (name, source) = (shown_path(path), source::read(path)?);
    let source = source::with_pypy(source, matches.get_flag("pypy"));
    let job = hints::trace(&task, &source).ok_or_else(|| TraceError::refusing(&source))?;

    let status = StatusLine::new();
    let traced = Pool::new(task.options.runs_at_once).finish(job, |progress| {
        status.set(check::text::progress(&name, &progress, language))
    });
    drop(status);
    let as_json = matches.get_flag("json");
    let traced = match traced? {
        Ok(traced) => traced,
        Err(report) => {
            if !as_json {
                output::print(&check::text::in_full(&name, &report, false, language))?;
            }
            return Err(TraceError::Unbuilt(quoted_path(path)).into());
        }
    };
    if page_path.is_some() {
        // A page gets passed on, and the learner's folders are nobody else's business.
        let file_name = shown_path(path.file_name().unwrap_or_default().as_ref());
        let page = trace::page(&traced.record, &traced.hints, &file_name, language);
        output::write(page_path, |sink| sink.write_all(page.as_bytes()))?;
    }
    let columns = output::columns();
    match cell {
        _ if as_json => output::print_json(&trace::json::of(&traced, cell, language))?,
        Some(cell) => output::print(&trace::why(&name, &traced.record, cell, columns, language))?,
        None if page_path.is_some() => {}
        None => output::print(&trace::text::of(&name, &traced, columns, language))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn cell(given: &str) -> Result<Place> {
    let index = |number: u64| u32::try_from(number).ok()?.checked_sub(1);
    let numbers = input::cell(given).ok();
    let place = numbers.and_then(|(row, column)| index(row).zip(index(column)));
    let (row, column) = place.ok_or_else(|| TraceError::NoSuchCell(quoted(given)))?;
    Ok(Place {
        row: row as usize,
        column: column as usize,
    })
}

#[derive(Debug)]
enum TraceError {
    NoSuchCell(String),
    OtherLanguage(&'static str),
    TooLarge,
    Unbuilt(String),
}

impl TraceError {
    fn refusing(source: &Source) -> TraceError {
        match source.language.probes {
            Some(_) => TraceError::TooLarge,
            None => TraceError::OtherLanguage(source.language.name),
        }
    }
}

impl WordedError for TraceError {
    fn wording(&self, language: Language) -> Wording {
        let kib = MAX_SOURCE_BYTES >> 10;
        match self {
            Self::NoSuchCell(given) => (
                tr!(
                    language,
                    "{given} is no cell",
                    "칸의 위치로 읽을 수 없습니다: {given}"
                ),
                tr!(
                    language,
                    "give a row and a column, both counted from 1, as in --cell 3,5",
                    "줄과 칸을 1부터 세어 --cell 3,5처럼 적으세요"
                ),
            ),
            Self::OtherLanguage(name) => (
                tr!(
                    language,
                    "a program in {name} cannot be recorded",
                    "{name} 프로그램은 기록할 수 없습니다"
                ),
                tr!(
                    language,
                    "`trace` takes Python, C, C++, Java and JavaScript; `byeol check` judges this one",
                    "`trace`는 Python, C, C++, Java, JavaScript만 받습니다. 채점은 `byeol check`로 할 수 있습니다"
                ),
            ),
            Self::TooLarge => (
                tr!(
                    language,
                    "the source is over {kib} KiB, or nests too deep to be recorded",
                    "코드가 {kib} KiB를 넘거나 너무 깊게 중첩되어 기록할 수 없습니다"
                ),
                tr!(
                    language,
                    "take out what does not draw the picture",
                    "그림과 상관없는 부분을 빼고 다시 해 보세요"
                ),
            ),
            Self::Unbuilt(path) => (
                tr!(
                    language,
                    "{path} does not compile, so there is no run to record",
                    "컴파일되지 않아서 기록할 실행이 없습니다: {path}"
                ),
                tr!(
                    language,
                    "`byeol check` looks for the line to mend",
                    "`byeol check`가 고칠 줄을 찾아 줍니다"
                ),
            ),
        }
    }
}
