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
use error::Refusal;
use flags::Options;
pub use flags::define;
use submission::Submission;

const NOT_ACCEPTED: u8 = 1;

/// What was named, and how it fared or why it could not be tried.
type Entry = (String, Result<Submission>);

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let options = Options::of(matches, language)?;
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
        let sources = sources(matches.get_many::<PathBuf>("files").into_iter().flatten())?;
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
fn sources<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<Vec<PathBuf>> {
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
        let mut found: Vec<_> = visible.map(|entry| entry.path()).collect();
        found.retain(|file| file.is_file() && Toolchain::for_source(file, false).is_some());
        if found.is_empty() {
            return Err(Refusal::NoSourcesIn(path.clone()).into());
        }
        found.sort();
        sources.extend(found);
    }
    if sources.is_empty() {
        return Err(Refusal::NothingToCheck.into());
    }
    Ok(sources)
}
