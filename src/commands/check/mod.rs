//! `byeol check`

mod diagnostic;
mod error;
mod flags;
mod json;
mod report;
mod saved;
mod submission;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use byeol_core::Language;
use clap::ArgMatches;

use crate::error::Result;
use crate::output;
use crate::runner::{RunError, Toolchain};
use crate::verdict::Verdict;
use crate::words::{shortened, tr};
use error::Refusal;
use flags::Options;
pub use flags::define;
use submission::Submission;

const NOT_ACCEPTED: u8 = 1;

/// What was named, and how it fared or why it could not be tried.
type Entry = (String, Result<Submission>);

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let options = Options::of(matches, language)?;
    if options
        .only
        .is_some_and(|figure| options.pattern.judge_sizes().all(|n| n != figure.n()))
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
        vec![(path.display().to_string(), saved::check(path, &options))]
    } else if let Some(words) = matches.get_many::<OsString>("command") {
        let words: Vec<_> = words.cloned().collect();
        let name = words
            .iter()
            .map(|word| word.to_string_lossy())
            .collect::<Vec<_>>()
            .join(" ");
        let submission = submission::check_command(&words, &name, &options);
        vec![(name, submission)]
    } else {
        let sources = sources(
            matches.get_many::<PathBuf>("files").into_iter().flatten(),
            language,
        )?;
        sources
            .iter()
            .map(|path| {
                (
                    path.display().to_string(),
                    submission::check_source(path, &options),
                )
            })
            .collect()
    };
    if let [(_, Err(_))] = &entries[..] {
        return entries.remove(0).1.map(|_| ExitCode::SUCCESS);
    }

    if matches.get_flag("json") {
        output::print_json(&json::of(&entries, &options))?;
    } else if let [(name, Ok(submission))] = &entries[..] {
        output::print(&report::in_full(name, submission, &options))?;
    } else {
        output::print(&report::summary(&entries, &options))?;
    }
    let mut status = 0;
    for (_, entry) in &entries {
        match entry {
            Ok(submission) if submission.verdict == Verdict::Accepted => {}
            Ok(_) => status = status.max(NOT_ACCEPTED),
            Err(error) => {
                output::report_error(error, language);
                status = crate::error::TROUBLE;
            }
        }
    }
    Ok(status.into())
}

/// The files as given, and for each folder the source files directly in it, by name.
fn sources<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    language: Language,
) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in paths {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let entries = path
            .read_dir()
            .map_err(|error| RunError::Unreadable(path.clone(), error))?;
        // Zips made on a Mac hold a hidden `._name.py` beside each file.
        let visible = entries
            .flatten()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut files: Vec<_> = visible.map(|entry| entry.path()).collect();
        files.sort();
        let (found, skipped): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| file.is_file() && Toolchain::for_source(file, false).is_some());
        if found.is_empty() {
            return Err(Refusal::NoSourcesIn(path.clone()).into());
        }
        if !skipped.is_empty() {
            let names: Vec<_> = skipped
                .iter()
                .filter_map(|file| Some(file.file_name()?.to_string_lossy()))
                .collect();
            let (count, names) = (names.len(), shortened(&names.join(", "), 200));
            output::note(
                language,
                &tr!(
                    language,
                    "skipped {count}, as folders or not source files: {names}",
                    "폴더이거나 소스 파일이 아니어서 {count}개를 건너뜁니다: {names}"
                ),
            );
        }
        sources.extend(found);
    }
    if sources.is_empty() {
        return Err(Refusal::NothingToCheck.into());
    }
    Ok(sources)
}
