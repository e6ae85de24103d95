//! `byeol check`

mod error;
mod flags;
mod own_work;
mod saved;
mod sources;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::error::Result;
use byeol_tutor::judge::{Job, Report, Source, Task};
use byeol_tutor::view::check::{Entry, Summary, hints, json, text};
use byeol_tutor::words::{shown_path, tr};
use clap::ArgMatches;

use crate::cli::homework;
use crate::judging::many::{self, Update};
use crate::judging::source;
use crate::output::{self, StatusLine};
use crate::runner::Pool;
use crate::status;
pub use flags::define;

/// One `byeol check`, with its flags resolved.
struct Check {
    task: Task,
    pool: Pool,
    as_json: bool,
    pypy: bool,
    wants_hints: bool,
    shows_fix: bool,
    language: Language,
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    if let Some(sheet) = homework::sheet(matches, language)? {
        return own_work::check(&sheet.homework, matches, language);
    }
    let task = flags::task(matches, language)?;
    if task
        .options
        .only
        .as_ref()
        .is_some_and(|only| task.problem.pattern.is_some() && only.n > task.problem.largest().n)
    {
        output::note(
            language,
            &tr!(
                language,
                "the judge never gives an N this large",
                "실제 채점에는 이렇게 큰 N이 나오지 않습니다"
            ),
        );
    }
    let pool = Pool::new(task.options.runs_at_once);
    let mut check = Check {
        task,
        pool,
        as_json: matches.get_flag("json"),
        pypy: matches.get_flag("pypy"),
        wants_hints: !matches.get_flag("no-hints"),
        shows_fix: matches.get_flag("fix"),
        language,
    };
    let entries = if let Some(path) = matches.get_one::<PathBuf>("saved") {
        check.show_one(shown_path(path), saved::check(path, &check.task)?)?
    } else if let Some(words) = matches.get_many::<OsString>("command") {
        check.command(&words.cloned().collect::<Vec<_>>())?
    } else {
        match &sources::list(
            matches.get_many::<PathBuf>("files").into_iter().flatten(),
            language,
        )?[..]
        {
            [path] => check.one_source(path)?,
            paths => check.many_sources(paths)?,
        }
    };
    if check.as_json {
        output::print_json(&json::of(
            &check.task.problem,
            &entries,
            check.shows_fix,
            language,
        ))?;
    }
    let mut worst = 0;
    for entry in &entries {
        match &entry.report {
            Ok(report) if report.is_accepted() => {}
            Ok(_) => worst = worst.max(status::NOT_ACCEPTED),
            Err(error) => {
                output::report_error(error, language);
                worst = status::TROUBLE;
            }
        }
    }
    Ok(worst.into())
}

impl Check {
    fn command(&mut self, words: &[OsString]) -> Result<Vec<Entry>> {
        let name = words.join(" ".as_ref()).to_string_lossy().into_owned();
        self.pool.set_command(&words[0], &words[1..])?;
        let report = self.finish(self.task.judge_command(), &name)?;
        self.show_one(name, report)
    }

    fn read(&self, path: &Path) -> Result<Source> {
        Ok(source::with_pypy(source::read(path)?, self.pypy))
    }

    fn one_source(&mut self, path: &Path) -> Result<Vec<Entry>> {
        let (name, source) = (shown_path(path), self.read(path)?);
        let report = self.finish(self.task.judge_source(source.clone()), &name)?;
        let search = self
            .wants_hints
            .then(|| byeol_tutor::hints::search(&self.task, &source, &report))
            .flatten();
        let is_accepted = report.is_accepted();
        let mut entries = self.show_one(name.clone(), report)?;
        let language = self.language;
        match search.map(|search| self.finish(search, &name)) {
            Some(Ok(found)) => entries[0].hints = found,
            // The verdict stands, so the status must not change.
            Some(Err(error)) => {
                let cause = error.wording(language).0;
                output::note(
                    language,
                    &tr!(
                        language,
                        "the search for hints had to stop: {cause}",
                        "힌트를 찾다가 멈췄습니다: {cause}"
                    ),
                );
            }
            None => {}
        }
        let found = &entries[0].hints;
        self.print(&hints::render(
            &name,
            found,
            self.shows_fix.then(|| source.text()).as_deref(),
            language,
        ))?;
        if self.shows_fix && !self.as_json && !is_accepted && found.proof.is_none() {
            output::note(
                language,
                &tr!(
                    language,
                    "no small change was proved, so there is no fix to show",
                    "통과를 확인한 작은 수정이 없어서 보여 줄 코드가 없습니다"
                ),
            );
        }
        if let Some(record) = found.record.as_ref().filter(|_| found.proof.is_none()) {
            self.print(&hints::invitation(&self.task, &name, record, language))?;
        }
        Ok(entries)
    }

    fn finish<T>(&mut self, job: Job<T>, name: &str) -> Result<T> {
        let (status, language) = (StatusLine::new(), self.language);
        self.pool.finish(job, |progress| {
            status.set(text::progress(name, &progress, language))
        })
    }

    fn show_one(&self, name: String, report: Report) -> Result<Vec<Entry>> {
        self.print(&text::in_full(
            &name,
            &report,
            self.task.options.all,
            self.language,
        ))?;
        Ok(vec![Entry::new(name, Ok(report))])
    }

    fn many_sources(&mut self, paths: &[PathBuf]) -> Result<Vec<Entry>> {
        let (language, as_json) = (self.language, self.as_json);
        if self.shows_fix {
            output::note(
                language,
                &tr!(
                    language,
                    "hints and --fix are for one file at a time",
                    "힌트와 --fix는 파일 하나를 채점할 때만 나옵니다"
                ),
            );
        }
        let names: Vec<_> = paths.iter().map(|path| shown_path(path)).collect();
        let sources: Vec<_> = paths.iter().map(|path| self.read(path)).collect();
        let summary = Summary::new(
            &self.task.problem,
            names.iter().map(String::as_str),
            language,
        );
        self.print(&summary.heading())?;
        let (status, mut entries) = (StatusLine::new(), Vec::new());
        let judge = |_, source: &Source| self.task.judge_source(source.clone());
        many::for_each(&sources, judge, &mut self.pool, |update| {
            match update {
                Update::Progress(index, progress) => {
                    status.set(text::progress(&names[index], &progress, language))
                }
                Update::Next(result) => {
                    let entry = Entry::new(names[entries.len()].clone(), result.clone());
                    if !as_json {
                        status.suspend(|| output::print(&summary.row(&entry)))?;
                    }
                    entries.push(entry);
                }
            }
            Ok(())
        })?;
        drop(status);
        self.print(&summary.total(&entries))?;
        Ok(entries)
    }

    /// Text for people, which JSON replaces.
    fn print(&self, text: &str) -> Result<()> {
        if self.as_json {
            Ok(())
        } else {
            output::print(text)
        }
    }
}
