//! Each student's sources, read from an export.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::class::{Kind, Origin, Student, Unusable, are_results, is_passed_over, students};
use byeol_tutor::error::Result;
use byeol_tutor::judge::Source;
use byeol_tutor::words::tr;
use clap::{Arg, ArgMatches, value_parser};

use super::error::{MAX_FILES_OF_A_STUDENT, MAX_INNER_ZIP_BYTES, MAX_SOURCES_BYTES, MarkError};
use super::export::Export;
use crate::files::take_past;
use crate::judging::marking::{HandedIn, Submission};

type Files = Vec<(String, Result<Source>)>;

pub struct Exports<'a> {
    pub paths: Vec<&'a Path>,
    /// The one to mark, where Teams has exported several.
    pub assignment: Option<&'a str>,
    /// Words that name a question in a file's name, and so name no student.
    pub topics: Vec<String>,
}

impl<'a> Exports<'a> {
    pub fn define(language: Language) -> [Arg; 2] {
        let class = Arg::new("class").value_name("CLASS").required(true);
        let class = class.num_args(1..).value_parser(value_parser!(PathBuf));
        let assignment = Arg::new("assignment").long("assignment");
        [
            class.help(tr!(
                language,
                "A learning system's export, or any zip or folder of submissions. A later one's files replace an earlier one's",
                "LMS에서 내려받은 제출물 zip 파일 또는 폴더. 여러 개를 주면 뒤의 것에 든 파일을 채점합니다"
            )),
            assignment.value_name("NAME").help(tr!(
                language,
                "The assignment to mark, if an export from Teams holds several (default: the latest)",
                "Teams에서 받은 폴더에 과제가 여러 개일 때 채점할 과제 (기본값: 가장 최근 과제)"
            )),
        ]
    }

    pub fn of(matches: &'a ArgMatches) -> Self {
        let paths = matches.get_many::<PathBuf>("class").into_iter().flatten();
        Exports {
            paths: paths.map(PathBuf::as_path).collect(),
            assignment: matches.get_one::<String>("assignment").map(String::as_str),
            topics: Vec::new(),
        }
    }
}

/// `left_out` is what may lie in the class's folder and is the teacher's own.
pub fn read(exports: &Exports, left_out: &[&Path], _: Language) -> Result<Vec<Submission>> {
    let _ = (exports.assignment, &exports.topics);
    let (mut submissions, mut bytes) = (Vec::<Submission>::new(), 0);
    for (place, &class) in exports.paths.iter().enumerate() {
        let mut export = Export::open(class, left_out)?;
        let (indices, paths): (Vec<_>, Vec<_>) = (0..)
            .zip(&export.paths)
            .zip(are_results(&export.paths))
            .filter(|(_, is_result)| !is_result)
            .map(|((index, path), _)| (index, path.clone()))
            .unzip();
        let students = students(&paths);
        if students.is_empty() {
            return Err(MarkError::NoStudents(class.to_owned()).into());
        }
        for student in students {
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
            let origin = Origin {
                export: place,
                ..Origin::default()
            };
            let files = files.into_iter().map(|(name, source)| HandedIn {
                name,
                origin,
                source,
            });
            match submissions
                .iter_mut()
                .find(|it| it.student.name == student.name)
            {
                Some(known) => known.files.extend(files),
                None => submissions.push(Submission {
                    student: Student::named(&student.name),
                    files: files.collect(),
                }),
            }
        }
    }
    Ok(submissions)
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
