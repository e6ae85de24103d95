//! `byeol check`

mod error;
mod flags;
mod saved;
mod sources;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::error::Result;
use byeol_tutor::judge::{Job, Progress, Report};
use byeol_tutor::view::check::{Entry, json, text};
use byeol_tutor::words::{shortened, tr};
use clap::ArgMatches;

use crate::output::{self, StatusLine};
use crate::{runner, status};
pub use flags::define;

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let task = flags::task(matches)?;
    if task
        .options
        .only
        .as_ref()
        .is_some_and(|only| only.n > task.problem.largest().n)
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
    let mut entries: Vec<Entry> = if let Some(path) = matches.get_one::<PathBuf>("saved") {
        vec![(path.display().to_string(), saved::check(path, &task))]
    } else if let Some(words) = matches.get_many::<OsString>("command") {
        let words: Vec<_> = words.cloned().collect();
        let name = words.join(" ".as_ref()).to_string_lossy().into_owned();
        let report = carry_out(task.judge_command(), &words, &name, language);
        vec![(name, report)]
    } else {
        let paths = sources::list(
            matches.get_many::<PathBuf>("files").into_iter().flatten(),
            language,
        )?;
        let check = |path: &PathBuf| {
            let source = sources::read(path, matches.get_flag("pypy"))?;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            carry_out(task.judge_source(source), &[], &name, language)
        };
        paths
            .iter()
            .map(|path| (path.display().to_string(), check(path)))
            .collect()
    };
    if let [(_, Err(_))] = &entries[..] {
        return entries.remove(0).1.map(|_| ExitCode::SUCCESS);
    }

    if matches.get_flag("json") {
        output::print_json(&json::of(&task.problem, &entries, language))?;
    } else if let [(name, Ok(report))] = &entries[..] {
        output::print(&text::in_full(name, report, task.options.all, language))?;
    } else {
        output::print(&text::summary(&entries, &task.problem.name, language))?;
    }
    let mut worst = 0;
    for (_, entry) in &entries {
        match entry {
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

fn carry_out(
    job: Job<Report>,
    command: &[OsString],
    name: &str,
    language: Language,
) -> Result<Report> {
    let (status, name) = (StatusLine::new(), shortened(name, 40));
    let show = |progress| {
        status.set(match progress {
            Progress::Building => tr!(language, "{name}: building", "{name}: 채점 준비 중"),
            Progress::Running {
                name: n,
                index,
                count,
                ..
            } => {
                let place = index + 1;
                tr!(
                    language,
                    "{name}: running N = {n} ({place} of {count})",
                    "{name}: 채점 중 N = {n} ({place}/{count})"
                )
            }
        })
    };
    Ok(runner::carry_out(job, command, show)?)
}
