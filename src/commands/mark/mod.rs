//! `byeol mark`

mod error;
mod export;
mod results;
mod submissions;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::class::{Attempt, Grade, Outcome};
use byeol_tutor::error::{Error, Fault, Result};
use byeol_tutor::findings::Extent;
use byeol_tutor::hints::{self, Hints};
use byeol_tutor::judge::{Job, Options, Source, Task};
use byeol_tutor::view::mark::{gradebook, summary};
use byeol_tutor::words::{quoted_path, tr};
use clap::{ArgMatches, Command, ValueHint};

use crate::cli::problem::{self, Named};
use crate::cli::{args, judging};
use crate::judging::many::{self, Update};
use crate::judging::source;
use crate::output::{self, Counter};
use crate::runner::{Pool, Precautions};
use crate::status;
use results::Results;
use submissions::{Exports, Submission};

/// An endless loop takes the whole time limit, so a solution is not given all its inputs to run one in.
const MOST_OVER_LIMIT: usize = 3;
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
        .arg(problem::argument(language))
        .args(Exports::define(language))
        .arg(results.value_name("DIR").value_hint(ValueHint::DirPath))
        .args(judging::define(language))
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
                "byeol mark 2448 homework.zip -o results",
                "byeol mark cases homework --classroom",
            ],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let named = Named::of(matches)?;
    let options = Options {
        all: true,
        most_over_limit: Some(MOST_OVER_LIMIT),
        pictures: Some(Extent::PAGE),
        ..judging::options(matches)?
    };
    let task = Task {
        problem: named.problem(language)?.into(),
        options,
    };
    let exports = Exports::of(matches);
    let (as_json, with_fix) = (matches.get_flag("json"), matches.get_flag("fix"));
    // JSON is a result in itself, so it needs no folder.
    let folder = matches
        .get_one::<PathBuf>("output")
        .map(PathBuf::as_path)
        .or((!as_json).then_some(Path::new(DEFAULT_RESULTS)));
    let teachers_own: Vec<_> = named.path().into_iter().chain(folder).collect();

    let submissions = submissions::read(&exports, &teachers_own, language)?;
    let results = folder.map(Results::prepare).transpose()?;
    let precautions = Precautions::for_a_class(
        &task.problem,
        &[&teachers_own[..], &exports.paths].concat(),
        matches.get_flag("unconfined"),
    );
    if let Some(gap) = precautions.gap(language) {
        output::note(language, &gap);
    }
    let mut marking = Marking {
        pool: Pool::with(precautions, task.options.runs_at_once),
        task,
        language,
    };
    let mut grades = marking.judge(submissions, matches.get_flag("pypy"))?;
    if !matches.get_flag("no-hints") {
        marking.find_hints(&mut grades)?;
    }

    let problem = &marking.task.problem;
    if let Some(results) = results {
        results
            .replace(&grades, problem, with_fix, language)?
            .tell(language);
    }
    match as_json {
        true => output::print_json(&gradebook::json(&grades, problem, with_fix, language))?,
        false => output::print(&summary::of(&grades, language))?,
    }
    if let Some(advice) =
        summary::classroom_advice(&grades, language).filter(|_| !marking.task.options.classroom)
    {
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
    }
    Ok(report_trouble(&grades, language))
}

/// Tells, once each, what of this computer's has left students without a verdict.
fn report_trouble(grades: &[Grade], language: Language) -> ExitCode {
    let mut told = HashSet::new();
    let obstacles = grades.iter().filter_map(|grade| grade.best.obstacle());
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

fn is_trouble(error: &Error) -> bool {
    error.fault() == Fault::Computer
}

struct Marking {
    task: Task,
    pool: Pool,
    language: Language,
}

impl Marking {
    fn judge(&mut self, submissions: Vec<Submission>, pypy: bool) -> Result<Vec<Grade>> {
        let files = submissions.iter().flat_map(|submission| &submission.files);
        let sources: Vec<_> = files
            .map(|file| {
                file.source
                    .clone()
                    .map(|read| source::with_pypy(read, pypy))
            })
            .collect();
        let task = self.task.clone();
        let reports = self.for_each(
            &sources,
            tr!(self.language, "judging", "채점 중"),
            |_, source| task.judge_source(source.clone()),
        )?;
        // If the computer can run nothing, earlier results must not give way to these.
        let mut tried = sources
            .iter()
            .zip(&reports)
            .filter(|(source, _)| source.is_ok())
            .map(|(_, report)| report.as_ref().err().filter(|error| is_trouble(error)));
        if let Some(trouble) = tried.next().flatten()
            && tried.all(|trouble| trouble.is_some())
        {
            return Err(trouble.clone());
        }
        let mut outcomes = sources.into_iter().zip(reports).map(|(source, report)| {
            Ok(Outcome {
                source: source?,
                report: report?,
            })
        });
        let grade = |Submission { student, files }| {
            let attempts = files
                .into_iter()
                .zip(&mut outcomes)
                .map(|(file, outcome)| Attempt {
                    file: file.name,
                    origin: file.origin,
                    outcome,
                });
            Grade::of(student, attempts.collect())
        };
        Ok(submissions.into_iter().map(grade).collect())
    }

    fn find_hints(&mut self, grades: &mut [Grade]) -> Result<()> {
        let wants_hints = |grade: &&mut Grade| {
            grade
                .outcome()
                .is_some_and(|outcome| !outcome.report.is_accepted())
        };
        let failed: Vec<_> = grades.iter_mut().filter(wants_hints).collect();
        let outcomes: Vec<_> = failed.iter().filter_map(|grade| grade.outcome()).collect();
        let sources: Vec<_> = outcomes
            .iter()
            .map(|outcome| Ok(outcome.source.clone()))
            .collect();
        let task = self.task.clone();
        let search = |index: usize, source: &Source| {
            hints::search(&task, source, &outcomes[index].report)
                .unwrap_or_else(|| Job::new(|_| async { Hints::default() }))
        };
        let found = self.for_each(
            &sources,
            tr!(
                self.language,
                "looking for the wrong lines",
                "틀린 줄을 찾는 중"
            ),
            search,
        )?;
        // A search that had to stop leaves the grade as it is.
        failed
            .into_iter()
            .zip(found)
            .for_each(|(grade, hints)| grade.hints = hints.unwrap_or_default());
        Ok(())
    }

    fn for_each<T: Clone>(
        &mut self,
        sources: &[Result<Source>],
        label: String,
        start: impl Fn(usize, &Source) -> Job<'static, T>,
    ) -> Result<Vec<Result<T>>> {
        let (counter, mut results) = (Counter::new(label, sources.len()), Vec::new());
        many::for_each(sources, start, &mut self.pool, |update| {
            if let Update::Next(result) = update {
                results.push(result.clone());
                counter.advance();
            }
            Ok(())
        })?;
        Ok(results)
    }
}
