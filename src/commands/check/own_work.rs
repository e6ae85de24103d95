//! `byeol check` with a sheet: one student's files, marked as the teacher will mark them.

use std::path::PathBuf;
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::class::{Homework, Origin, Student};
use byeol_tutor::error::Result;
use byeol_tutor::view::mark::{gradebook, own_work};
use byeol_tutor::words::shown_path;
use clap::ArgMatches;

use super::error::CheckError;
use super::sources;
use crate::judging::marking::{HandedIn, Marking, Submission};
use crate::judging::source;
use crate::runner::Pool;
use crate::{output, status};

pub fn check(homework: &Homework, matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let for_one_problem = [("n", "-n"), ("saved", "--saved"), ("command", "-- COMMAND")];
    if let Some((_, flag)) = for_one_problem.iter().find(|it| matches.contains_id(it.0)) {
        return Err(CheckError::NotForASheet(flag).into());
    }
    let given = matches.get_many::<PathBuf>("files").into_iter().flatten();
    let handed_in = |path: PathBuf| HandedIn {
        name: shown_path(&path),
        origin: Origin::default(),
        source: source::read(&path),
    };
    let files = Vec::from_iter(sources::list(given, language)?.into_iter().map(handed_in));
    let mut errors = Vec::from_iter(files.iter().filter_map(|file| file.source.clone().err()));
    let marking = Marking {
        homework,
        pool: Pool::new(homework.options().runs_at_once),
        pypy: matches.get_flag("pypy"),
        wants_hints: !matches.get_flag("no-hints"),
        language,
    };
    let student = Student::default();
    let marks = &marking.mark(vec![Submission { student, files }])?[0];
    match matches.get_flag("json") {
        true => output::print_json(&gradebook::sheet(marks, homework, language))?,
        false => output::print(&own_work::of(marks, homework, language))?,
    }
    errors.extend(marks.obstacles().cloned());
    for error in &errors {
        output::report_error(error, language);
    }
    Ok(match marks.is_all_accepted() {
        _ if !errors.is_empty() => status::TROUBLE.into(),
        true => ExitCode::SUCCESS,
        false => status::NOT_ACCEPTED.into(),
    })
}
