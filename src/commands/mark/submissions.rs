//! Each student's sources, read from an export.

use std::io::{self, Read, Seek};
use std::path::Path;

use byeol_tutor::class::{Kind, Unusable, are_results, is_passed_over, students};
use byeol_tutor::error::Result;
use byeol_tutor::judge::Source;

use super::error::{MAX_FILES_OF_A_STUDENT, MAX_INNER_ZIP_BYTES, MAX_SOURCES_BYTES, MarkError};
use super::export::Export;
use crate::files::take_past;

type Files = Vec<(String, Result<Source>)>;

pub struct Submission {
    pub student: String,
    /// Each that may be a source, by name. If there is none, the first other file stands for them.
    pub files: Files,
}

/// `left_out` is what may lie in the class's folder and is the teacher's own.
pub fn read(class: &Path, left_out: &[&Path]) -> Result<Vec<Submission>> {
    let mut export = Export::open(class, left_out)?;
    let (mut submissions, mut bytes) = (Vec::new(), 0);
    let (indices, paths): (Vec<_>, Vec<_>) = (0..)
        .zip(&export.paths)
        .zip(are_results(&export.paths))
        .filter(|(_, is_result)| !is_result)
        .map(|((index, path), _)| (index, path.clone()))
        .unzip();
    for student in students(&paths) {
        let named = student
            .files
            .into_iter()
            .map(|(index, name)| (indices[index], name));
        let files = read_files(&mut export, named.collect(), true);
        bytes += files
            .iter()
            .flat_map(|(_, source)| source)
            .map(|source| source.bytes.len())
            .sum::<usize>();
        if bytes > MAX_SOURCES_BYTES {
            return Err(MarkError::TooMuch(class.to_owned()).into());
        }
        submissions.push(Submission {
            student: student.name,
            files,
        });
    }
    match submissions.is_empty() {
        true => Err(MarkError::NoStudents(class.to_owned()).into()),
        false => Ok(submissions),
    }
}

/// Students often hand in a project as a zip, so one zip within the export is opened too.
fn read_files(export: &mut Export, mut named: Vec<(usize, String)>, opens_zips: bool) -> Files {
    let is_a_zip = |name: &str| name.to_ascii_lowercase().ends_with(".zip");
    // Plain texts come last, so that they give way if there are too many files.
    named.sort_by_key(|(_, name)| (matches!(Kind::of(name), Some(Kind::Text)), name.clone()));
    let mut files = Files::new();
    for (index, name) in &named {
        match Kind::of(name) {
            Some(Kind::Text) if files.len() >= MAX_FILES_OF_A_STUDENT => break,
            Some(kind) => match export.read(*index, |file| take_past(file, kind.max_bytes())) {
                Ok(bytes) => files.extend(kind.read(name, &bytes)),
                Err(error) => files.push((name.clone(), Err(error))),
            },
            None if is_a_zip(name) && !opens_zips => {
                files.push((name.clone(), Err(MarkError::ZipInAZip.into())));
            }
            None if is_a_zip(name) => files.extend(
                read_zip(export, *index, name)
                    .unwrap_or_else(|error| vec![(name.clone(), Err(error))]),
            ),
            None => {}
        }
        if files.len() > MAX_FILES_OF_A_STUDENT {
            return vec![(String::new(), Err(MarkError::TooManyFiles.into()))];
        }
    }
    if let (Some((_, name)), []) = (named.first(), &files[..]) {
        files.push((name.clone(), Err(Unusable::NoSource.into())));
    }
    files
}

fn read_zip(export: &mut Export, index: usize, name: &str) -> Result<Files> {
    let (copy, length) = export.read(index, |zip| {
        let mut copy = tempfile::tempfile()?;
        let length = io::copy(&mut zip.take(MAX_INNER_ZIP_BYTES + 1), &mut copy)?;
        copy.rewind().map(|()| (copy, length))
    })?;
    if length > MAX_INNER_ZIP_BYTES {
        return Err(Unusable::TooLarge(MAX_INNER_ZIP_BYTES).into());
    }
    let mut inner = Export::of_zip(copy, Path::new(name))?;
    let kept = inner
        .paths
        .iter()
        .enumerate()
        .filter(|(_, path)| !path.is_folder && !is_passed_over(&path.pieces, false));
    let named = kept
        .map(|(index, path)| (index, format!("{name}/{}", path.pieces.join("/"))))
        .collect();
    Ok(read_files(&mut inner, named, false))
}
