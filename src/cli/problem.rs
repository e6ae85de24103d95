//! What PATTERN names: a built-in, a rule file, a picture, or a folder of cases.

use std::path::{Path, PathBuf};

use byeol_core::{Language, Pattern};
use byeol_tutor::class::is_a_sheet;
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::input;
use byeol_tutor::problem::{self, MAX_CASE_BYTES, MAX_RULE_BYTES, Problem};
use byeol_tutor::words::{quoted_path, shown_path, tr};
use clap::{Arg, ArgMatches, value_parser};
use walkdir::WalkDir;

use crate::files::{self, Unreadable};
use crate::judging::source::language_of;
use crate::output;

pub fn argument(language: Language) -> Arg {
    Arg::new("pattern").value_name("PATTERN").required(true).value_parser(value_parser!(PathBuf)).help(tr!(
        language,
        "A problem id (2448), its number in the series (11), a name (sierpinski), or the path of your own problem",
        "문제 번호(2448), 별 찍기 순번(11), 이름(sierpinski) 또는 직접 만든 문제의 경로",
    ))
}

pub enum Named {
    BuiltIn(Pattern),
    /// A rule file or a picture.
    File(PathBuf),
    Cases(PathBuf),
    /// Only `cases` takes one, as the teacher's own solution.
    Source(PathBuf),
}

impl Named {
    pub fn of(matches: &ArgMatches) -> Result<Self> {
        let given = matches.get_one::<PathBuf>("pattern");
        Named::within(Path::new(""), given.expect("clap requires it"))
    }

    /// A path in `given` starts from `folder`.
    pub fn within(folder: &Path, given: &Path) -> Result<Self> {
        let looks_like_a_path =
            given.extension().is_some() || given.to_string_lossy().contains(['/', '\\']);
        let built_in = input::halfwidth(&given.to_string_lossy()).parse();
        let path = folder.join(given);
        match (built_in, path.metadata()) {
            (Ok(pattern), _) if !looks_like_a_path => Ok(Named::BuiltIn(pattern)),
            (_, Ok(found)) if found.is_dir() => Ok(Named::Cases(path)),
            (_, Ok(_)) if language_of(&path).is_some() => Ok(Named::Source(path)),
            (_, Ok(_)) => Ok(Named::File(path)),
            (Ok(pattern), Err(_)) if !given.starts_with(".") => Ok(Named::BuiltIn(pattern)),
            (Err(unknown), Err(_)) if !looks_like_a_path => Err(unknown.into()),
            (_, Err(error)) => Err(Unreadable(path, error).into()),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Named::BuiltIn(_) => None,
            Named::File(path) | Named::Cases(path) | Named::Source(path) => Some(path),
        }
    }

    pub fn pattern(&self) -> Result<Pattern> {
        match self {
            Named::BuiltIn(pattern) => Ok(*pattern),
            Named::File(path) => {
                let name = shown_path(path);
                let bytes = bytes_of_one_problem(path, MAX_RULE_BYTES as u64)?;
                match problem::is_rule_file(&name, &bytes) {
                    true => problem::pattern_of_rule_file(&name, &bytes),
                    false => Err(ProblemError::IsNoRuleFile(path.clone()).into()),
                }
            }
            Named::Cases(path) => Err(ProblemError::HasNoRule(path.clone()).into()),
            Named::Source(path) => Err(ProblemError::IsASource(path.clone()).into()),
        }
    }

    pub fn problem(&self, language: Language) -> Result<Problem> {
        match self {
            Named::File(path) => Problem::of_file(
                &shown_path(path),
                &bytes_of_one_problem(path, MAX_CASE_BYTES)?,
            ),
            Named::Cases(path) => {
                let read = |(name, path): (_, PathBuf)| {
                    Ok((name, files::read_past(&path, MAX_CASE_BYTES)?))
                };
                let files: Result<_> = case_files(path)?.into_iter().map(read).collect();
                let problem = Problem::of_case_files(&shown_path(path), files?)?;
                if let Some(note) = &problem.note {
                    output::note(language, note.get(language));
                }
                Ok(problem)
            }
            _ => self.pattern().map(Problem::of_pattern),
        }
    }
}

fn bytes_of_one_problem(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let bytes = files::read_past(path, limit)?;
    match is_a_sheet(&shown_path(path), &bytes) {
        true => Err(ProblemError::IsASheet(path.to_owned()).into()),
        false => Ok(bytes),
    }
}

/// Each with its name within the folder. Links are followed, since Kattis's packages have them.
pub fn case_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let (mut found, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .into_iter()
        .filter_entry(is_visible)
    {
        let entry = entry.map_err(Unreadable::from)?;
        let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let name = within
            .iter()
            .map(|piece| shown_path(piece.as_ref()))
            .collect::<Vec<_>>()
            .join("/");
        if entry.file_type().is_file() && problem::is_case_file(&name) {
            bytes += entry.metadata().map_err(Unreadable::from)?.len();
            found.push((name, entry.into_path()));
            problem::check_case_files(&shown_path(folder), found.len(), bytes)?;
        }
    }
    Ok(found)
}

#[derive(Debug)]
pub enum ProblemError {
    HasNoRule(PathBuf),
    IsNoRuleFile(PathBuf),
    IsASheet(PathBuf),
    IsASource(PathBuf),
    /// The one argument is what was to be judged.
    Missing,
}

impl WordedError for ProblemError {
    fn wording(&self, language: Language) -> Wording {
        let comes_first = tr!(
            language,
            "it comes before the file: `byeol check 2448 star.cpp`",
            "파일 앞에 적으세요: `byeol check 2448 star.cpp`"
        );
        match self {
            Self::HasNoRule(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "{path} is a folder, and a folder of cases is only for `check` and `mark`",
                        "{path}: 케이스 폴더는 `check`와 `mark`에서만 쓸 수 있습니다"
                    ),
                    tr!(
                        language,
                        "name a built-in problem or a rule file",
                        "문제 번호나 규칙 파일을 적으세요"
                    ),
                )
            }
            Self::IsNoRuleFile(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "{path} is no rule file, and a picture has no sizes to draw or explain",
                        "{path} 파일은 규칙 파일이 아닙니다. 그림 파일은 크기를 바꿔 그리거나 설명할 수 없습니다"
                    ),
                    tr!(
                        language,
                        "name a built-in problem or a rule file; a picture is for `check`, `mark` and `cases`",
                        "문제 번호나 규칙 파일을 적으세요. 그림 파일은 `check`, `mark`, `cases`에서 씁니다"
                    ),
                )
            }
            Self::IsASheet(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "{path} is a sheet of questions, and one problem is needed here",
                        "{path} 파일은 문제지인데, 여기에는 문제 하나를 적어야 합니다"
                    ),
                    tr!(
                        language,
                        "name the `problem` of one of its questions; a whole sheet is for `check` and `mark`",
                        "문제지에 적은 `problem` 값 가운데 하나를 적으세요. 문제지 전체는 `check`와 `mark`에서 씁니다"
                    ),
                )
            }
            Self::IsASource(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "the problem is missing: {path} is a source file",
                        "문제 번호가 빠졌습니다. {path} 파일은 소스 파일입니다"
                    ),
                    comes_first,
                )
            }
            Self::Missing => (
                tr!(language, "the problem is missing", "문제 번호가 빠졌습니다"),
                comes_first,
            ),
        }
    }
}
