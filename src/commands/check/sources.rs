//! Finding the source files that were named.

use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::error::Result;
use byeol_tutor::words::{shortened, shown_path, tr};

use super::error::CheckError;
use crate::files::Unreadable;
use crate::judging::source::language_of;
use crate::output;

/// The files as given, and for each folder the source files directly in it, by name.
pub fn list<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    language: Language,
) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in &paths.flat_map(|path| expanded(path)).collect::<Vec<_>>() {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let entries = path
            .read_dir()
            .map_err(|error| Unreadable(path.clone(), error))?;
        // Zips made on a Mac hold a hidden `._name.py` beside each file.
        let visible = entries
            .flatten()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut files: Vec<_> = visible.map(|entry| entry.path()).collect();
        files.sort();
        let (found, skipped): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| file.is_file() && language_of(file).is_some());
        if found.is_empty() {
            return Err(CheckError::NoSourcesIn(path.clone()).into());
        }
        if !skipped.is_empty() {
            let names: Vec<_> = skipped
                .iter()
                .filter_map(|file| Some(shown_path(file.file_name()?.as_ref())))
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
        return Err(CheckError::NothingToCheck.into());
    }
    Ok(sources)
}

/// The files that `*` and `?` stand for. Windows's shells leave that to the program.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path
        .to_str()
        .filter(|text| text.contains(['*', '?']) && !path.exists());
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..Default::default()
    };
    // A bracket is part of a name, as in `[BOJ]`.
    let matches = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let matches: Vec<_> = matches.into_iter().flatten().flatten().collect();
    if matches.is_empty() {
        vec![path.to_owned()]
    } else {
        matches
    }
}
