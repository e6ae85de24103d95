//! Each student's sources, read from an export.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::class::{Enrolled, File, Kind, Listing, Roster, Unusable, is_passed_over};
use byeol_tutor::encoding::decode;
use byeol_tutor::error::Result;
use byeol_tutor::judge::Source;
use byeol_tutor::words::tr;
use clap::{Arg, ArgMatches, value_parser};

use super::error::{MAX_FILES_OF_A_STUDENT, MAX_INNER_ZIP_BYTES, MAX_SOURCES_BYTES, MarkError};
use super::export::Export;
use crate::files::take_past;
use crate::judging::marking::{HandedIn, Submission};
use crate::output;

/// Blackboard's receipt names the student in its first line.
const RECEIPT_START_BYTES: u64 = 4 << 10;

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

/// `left_out` is what may lie in an export's folder and is the teacher's own.
pub fn read(exports: &Exports, left_out: &[&Path], language: Language) -> Result<Vec<Submission>> {
    let mut roster = Roster::new(&exports.topics, exports.assignment);
    let mut opened = Vec::new();
    for &path in &exports.paths {
        let others = exports.paths.iter().copied().filter(|&other| other != path);
        let mut export = Export::open(path, &[left_out, &Vec::from_iter(others)].concat())?;
        let listing = Listing {
            name: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            paths: std::mem::take(&mut export.paths),
        };
        let text_of = |index| {
            let start = export.read(index, |file| take_past(file, RECEIPT_START_BYTES));
            Some(decode(&start.ok()?).into_owned())
        };
        if !roster.add(&listing, text_of)? {
            return Err(MarkError::NoStudents(path.to_owned()).into());
        }
        opened.push(export);
    }
    for note in &roster.notes {
        output::note(language, note.get(language));
    }
    let (mut submissions, mut bytes) = (Vec::new(), 0);
    for Enrolled { student, files } in roster.students() {
        let mut handed_in = Vec::new();
        for attempt in files.chunk_by(|a, b| a.origin == b.origin) {
            let origin = attempt[0].origin;
            for (name, source) in read_files(&mut opened[origin.export], attempt.to_vec(), true) {
                bytes += source.as_ref().map_or(0, |source| source.bytes.len());
                handed_in.push(HandedIn {
                    name,
                    origin,
                    source,
                });
            }
            if bytes > MAX_SOURCES_BYTES {
                return Err(MarkError::TooMuch(exports.paths[origin.export].to_owned()).into());
            }
        }
        submissions.push(Submission {
            student,
            files: handed_in,
        });
    }
    Ok(submissions)
}

/// Students often hand in a project as a zip, so one zip within the export is opened too.
fn read_files(export: &mut Export, mut named: Vec<File>, opens_zips: bool) -> Files {
    let is_a_zip = |name: &str| name.to_ascii_lowercase().ends_with(".zip");
    // Plain texts come last, so that they give way if there are too many files.
    let is_a_text =
        |file: &File| matches!(file.kind, Some(Kind::Text | Kind::Typed | Kind::Receipt));
    named.sort_by_key(|file| (is_a_text(file), file.name.clone()));
    let mut files = Files::new();
    for File {
        index, name, kind, ..
    } in &named
    {
        match *kind {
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
    if let (Some(File { name, .. }), []) = (named.first(), &files[..]) {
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
        .map(|(index, path)| File::new(index, format!("{name}/{}", path.pieces.join("/"))))
        .collect();
    Ok(read_files(&mut inner, named, false))
}
