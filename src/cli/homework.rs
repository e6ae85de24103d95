//! What was set, as PATTERN and the flags say: a sheet of questions, or one problem.

use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::class::{Homework, MAX_SHEET_BYTES, is_a_sheet};
use byeol_tutor::error::Result;
use byeol_tutor::findings::Extent;
use byeol_tutor::judge::{Options, Task};
use byeol_tutor::words::{shown_path, tr};
use clap::{Arg, ArgMatches};

use super::judging;
use super::problem::{self, Named};
use crate::files;

/// An endless loop takes the whole time limit, so a solution is not given all its inputs to run one in.
const MOST_OVER_LIMIT: usize = 3;
/// A folder that holds this stands for it, and is not one problem with all its questions' cases.
const USUAL_NAME: &str = "sheet.toml";

pub struct Set {
    pub homework: Homework,
    /// The files and folders that it was read from, which hold its answers.
    pub paths: Vec<PathBuf>,
}

pub fn argument(language: Language) -> Arg {
    problem::argument(language).help(tr!(
        language,
        "A problem id (2448), its number in the series (11), a name (sierpinski), or the path of your own problem or sheet of questions",
        "문제 번호(2448), 별 찍기 순번(11), 이름(sierpinski) 또는 직접 만든 문제나 문제지의 경로",
    ))
}

pub fn sheet_or_problem(matches: &ArgMatches, language: Language) -> Result<Set> {
    if let Some(sheet) = sheet(matches, language)? {
        return Ok(sheet);
    }
    let named = Named::of(matches)?;
    let task = Task {
        options: options(matches)?,
        problem: named.problem(language)?.into(),
    };
    let name = named.path().and_then(own_name).unwrap_or_default();
    Ok(Set {
        homework: Homework::of_one_problem(name, task, matches.get_flag("fix")),
        paths: Vec::from_iter(named.path().map(Path::to_owned)),
    })
}

/// None if PATTERN names no sheet. A flag overrides what the sheet says.
pub fn sheet(matches: &ArgMatches, language: Language) -> Result<Option<Set>> {
    let path = match Named::of(matches)? {
        // A pipe could not be read again as a problem.
        Named::File(path) if path.is_file() => path,
        Named::Cases(folder) if folder.join(USUAL_NAME).is_file() => folder.join(USUAL_NAME),
        _ => return Ok(None),
    };
    let (name, bytes) = (
        shown_path(&path),
        files::read_past(&path, MAX_SHEET_BYTES as u64)?,
    );
    if !is_a_sheet(&name, &bytes) {
        return Ok(None);
    }
    let (folder, mut paths) = (path.parent().unwrap_or(Path::new("")), vec![path.clone()]);
    let load = |given: &str| {
        let named = named_in_a_sheet(folder, given)?;
        paths.extend(named.path().map(Path::to_owned));
        named.problem(language)
    };
    let of_flags = options(matches)?;
    let options = |whitespace| match matches.contains_id("whitespace") {
        true => of_flags,
        false => Options {
            whitespace,
            ..of_flags
        },
    };
    let mut homework = Homework::of_sheet_file(&name, &bytes, load, options)?;
    homework.shows_fixes |= matches.get_flag("fix");
    Ok(Some(Set { homework, paths }))
}

/// A folder of cases wins over a built-in, since a teacher may well call one `diamond`.
fn named_in_a_sheet(folder: &Path, given: &str) -> Result<Named> {
    // A sheet that was written on Windows is to work everywhere.
    let given = PathBuf::from(given.replace('\\', "/"));
    let beside = folder.join(&given);
    match beside.is_dir() && !problem::case_files(&beside)?.is_empty() {
        true => Ok(Named::Cases(beside)),
        false => Named::within(folder, &given),
    }
}

fn options(matches: &ArgMatches) -> Result<Options> {
    Ok(Options {
        all: true,
        most_over_limit: Some(MOST_OVER_LIMIT),
        pictures: Some(Extent::PAGE),
        ..judging::options(matches)?
    })
}

/// Even of `.`, and without the teacher's folders, which are nobody else's business.
fn own_name(path: &Path) -> Option<String> {
    let resolved = path.canonicalize().ok();
    let name = path.file_name().or_else(|| resolved.as_ref()?.file_name());
    name.map(|name| shown_path(name.as_ref()))
}
