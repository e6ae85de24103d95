//! `byeol mark`

mod error;
mod export;
mod hand_back;
mod results;
mod submissions;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::class::Marks;
use byeol_tutor::error::Result;
use byeol_tutor::view::mark::{gradebook, summary};
use byeol_tutor::words::{quoted_path, tr};
use clap::{ArgMatches, Command, ValueHint};

use crate::cli::homework::{self, Set};
use crate::cli::{args, judging};
use crate::judging::marking::{Marking, is_trouble};
use crate::runner::{Pool, Precautions};
use crate::{output, status};
use hand_back::HandBack;
use results::Results;
use submissions::Exports;

const DEFAULT_RESULTS: &str = "results";

pub fn define(command: Command, language: Language) -> Command {
    let results = args::output(tr!(
        language,
        "The folder for grades.csv and the feedback pages (default: results)",
        "성적표와 피드백을 저장할 폴더 (기본값: results)"
    ));
    command
        .about(tr!(
            language,
            "Mark a class's submissions, and write a gradebook and a page for each student",
            "한 반의 과제를 채점해서 성적표와 학생별 피드백을 만듭니다"
        ))
        .override_usage(tr!(
            language,
            "byeol mark PATTERN CLASS... [-o DIR] [OPTIONS]",
            "byeol mark PATTERN CLASS... [-o DIR] [옵션]"
        ))
        .arg(homework::argument(language))
        .args(Exports::define(language))
        .arg(results.value_name("DIR").value_hint(ValueHint::DirPath))
        .args(hand_back::define(language))
        .args(judging::define(language))
        .args(judging::define_hints(language))
        .arg(args::flag(
            "unconfined",
            tr!(
                language,
                "Run every program with your own rights, even one that can reach your files",
                "내 파일에 접근할 수 있는 프로그램까지 모두 격리하지 않고 내 권한으로 실행합니다"
            ),
        ))
        .arg(args::json(language))
        .after_help(args::examples(
            language,
            &[
                "byeol mark week3/sheet.toml export.zip late.zip",
                "byeol mark 2448 homework.zip -o results",
                "byeol mark cases homework --classroom",
            ],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let Set { homework, paths } = &homework::sheet_or_problem(matches, language)?;
    let mut exports = Exports::of(matches);
    if homework.is_a_sheet() {
        exports.topics = (homework.questions.iter().map(|it| it.name.clone())).collect();
    }
    let as_json = matches.get_flag("json");
    let book = hand_back::gradebook_path(matches);
    // JSON is a result in itself, so it needs no folder.
    let folder = matches
        .get_one::<PathBuf>("output")
        .map(PathBuf::as_path)
        .or((!as_json || book.is_some()).then_some(Path::new(DEFAULT_RESULTS)));
    let teachers_own: Vec<_> = paths
        .iter()
        .map(PathBuf::as_path)
        .chain(folder)
        .chain(book)
        .collect();
    let mut hand_back = HandBack::of(matches, folder)?;

    let submissions = submissions::read(&exports, &teachers_own, language)?;
    let results = folder.map(Results::prepare).transpose()?;
    let precautions = Precautions::for_a_class(
        homework,
        &[&teachers_own[..], &exports.paths].concat(),
        matches.get_flag("unconfined"),
    );
    if let Some(gap) = precautions.gap(language) {
        output::note(language, &gap);
    }
    let marking = Marking {
        homework,
        pool: Pool::with(precautions, homework.options().runs_at_once),
        pypy: matches.get_flag("pypy"),
        wants_hints: !matches.get_flag("no-hints"),
        language,
    };
    let class = marking.mark(submissions)?;

    if let Some(results) = results {
        results
            .replace(&class, homework, &mut hand_back, language)?
            .tell(language);
    }
    match as_json {
        true => output::print_json(&gradebook::json(&class, homework, language))?,
        false => output::print(&summary::of(&class, homework, language))?,
    }
    let advice = summary::classroom_advice(&class, language);
    if let Some(advice) = advice.filter(|_| !homework.options().classroom) {
        output::note(language, &advice);
    }
    if let Some(folder) = folder {
        let [grades, pages] =
            [results::GRADEBOOK, results::FEEDBACK].map(|name| quoted_path(&folder.join(name)));
        output::note(
            language,
            &tr!(
                language,
                "the grades are in {grades}, and a page for each student is in {pages}",
                "성적표는 {grades}, 학생별 피드백은 {pages} 폴더에 저장했습니다"
            ),
        );
        hand_back.tell(folder, language);
    }
    Ok(report_trouble(&class, language))
}

/// Tells, once each, what of this computer's has left students without a verdict.
fn report_trouble(class: &[Marks], language: Language) -> ExitCode {
    let mut told = HashSet::new();
    let obstacles = class.iter().flat_map(Marks::obstacles);
    for trouble in obstacles.filter(|error| is_trouble(error)) {
        if told.insert(trouble.wording(language)) {
            output::report_error(trouble, language);
        }
    }
    match told.is_empty() {
        true => ExitCode::SUCCESS,
        false => status::TROUBLE.into(),
    }
}
