//! Which student each file of an export belongs to.

use std::collections::{BTreeMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::encoding::decode_names;
use crate::languages::by_extension;

/// What systems, editors and builds leave behind.
const LEFTOVERS: &[&str] = &[
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "desktop.ini",
    "node_modules",
    "build",
    "debug",
    "release",
    "x64",
    "x86",
    "ipch",
    "venv",
    "pch.cpp",
    "stdafx.cpp",
    "module-info.java",
];
/// These are build folders too, but at the top they may be a student's name.
const INNER_LEFTOVERS: &[&str] = &["bin", "obj", "out", "target", "dist"];
const MOODLE_MARK: &str = "_assignsubmission_";

/// A file's or a folder's place in an export.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub pieces: Vec<String>,
    pub is_folder: bool,
}

/// A path as a zip or the disk holds it.
pub struct RawPath {
    pub bytes: Vec<u8>,
    /// A zip may say so. Otherwise the bytes may be UTF-8 or CP949.
    pub is_utf8: bool,
    pub is_folder: bool,
}

impl RawPath {
    /// `..` and a leading `/` mean nothing here.
    fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes
            .split(|byte| b"/\\".contains(byte))
            .filter(|piece| !matches!(*piece, b"" | b"." | b".."))
    }
}

/// All the paths of one export, with the Hangul that a Mac has taken apart put together again.
pub fn paths_of(raw: &[RawPath]) -> Vec<Path> {
    let undeclared = raw.iter().filter(|path| !path.is_utf8);
    let undeclared: Vec<_> = undeclared.flat_map(RawPath::pieces).collect();
    let mut decoded = decode_names(&undeclared).into_iter();
    let path = |path: &RawPath| {
        let name = |piece| match path.is_utf8 {
            true => String::from_utf8_lossy(piece).nfc().collect(),
            false => decoded.next().unwrap_or_default().nfc().collect(),
        };
        Path {
            pieces: path.pieces().map(name).collect(),
            is_folder: path.is_folder,
        }
    };
    raw.iter().map(path).collect()
}

/// `at_the_top` is true for the pieces that start where a student's name may stand.
pub fn is_passed_over(pieces: &[String], at_the_top: bool) -> bool {
    pieces.iter().enumerate().any(|(depth, piece)| {
        let piece = piece.to_lowercase();
        piece.starts_with('.')
            || piece.starts_with("cmake-build-")
            || LEFTOVERS.contains(&piece.as_str())
            || ((depth > 0 || !at_the_top) && INNER_LEFTOVERS.contains(&piece.as_str()))
    })
}

/// Each as an index into the export's paths, with its name within the student's folder.
type Files = Vec<(usize, String)>;

#[derive(Debug, PartialEq, Eq)]
pub struct Student {
    /// No other student has it.
    pub name: String,
    pub files: Files,
}

/// By name. A student whose folder holds nothing is there too.
pub fn students(paths: &[Path]) -> Vec<Student> {
    let wrappers = wrapping_folders(paths);
    let mut found: BTreeMap<(String, Option<&str>), Files> = BTreeMap::new();
    for (index, path) in paths.iter().enumerate() {
        let (outer, pieces) = path.pieces.split_at(wrappers.min(path.pieces.len()));
        let [top, inner @ ..] = pieces else { continue };
        if is_passed_over(outer, true) || is_passed_over(&pieces[..1], true) {
            continue;
        }
        let is_a_file = inner.is_empty() && !path.is_folder;
        let (name, id, rest) = match moodle_name(top) {
            Some((name, id, rest)) => (name, Some(id), rest),
            None if is_a_file => (
                without_resubmission(without_extension(top)).0,
                None,
                top.as_str(),
            ),
            None => (top.as_str(), None, ""),
        };
        let name = if name.trim().is_empty() {
            top
        } else {
            name.trim()
        };
        let files = found.entry((name.to_owned(), id)).or_default();
        if !path.is_folder && !is_passed_over(inner, false) {
            files.push((
                index,
                if is_a_file {
                    rest.to_owned()
                } else {
                    inner.join("/")
                },
            ));
        }
    }
    let namesakes = |name: &String| {
        found
            .range((name.clone(), None)..)
            .take_while(|((other, _), _)| other == name)
            .count()
    };
    let mut taken = HashSet::new();
    let mut students = Vec::new();
    for ((name, id), files) in &found {
        let mut name = match id.filter(|_| namesakes(name) > 1) {
            Some(id) => format!("{name} ({id})"),
            None => name.clone(),
        };
        // A folder may happen to be named as a namesake now is.
        while !taken.insert(name.clone()) {
            name.push('+');
        }
        students.push(Student {
            name,
            files: files.clone(),
        });
    }
    students
}

/// How many folders wrap the whole class, as when a folder is zipped. A folder with a single file
/// is taken for a student's.
fn wrapping_folders(paths: &[Path]) -> usize {
    let kept: Vec<_> = paths
        .iter()
        .filter(|path| !is_passed_over(&path.pieces, true))
        .collect();
    let Some(deepest) = kept.iter().max_by_key(|path| path.pieces.len()) else {
        return 0;
    };
    let names_at = |depth: usize| kept.iter().filter_map(move |path| path.pieces.get(depth));
    let is_shared = |&depth: &usize| {
        let name = &deepest.pieces[depth];
        moodle_name(name).is_none() && names_at(depth).all(|other| other == name)
    };
    let shared = (0..deepest.pieces.len()).take_while(is_shared).count();
    if shared == deepest.pieces.len() {
        shared.saturating_sub(2)
    } else {
        shared
    }
}

/// The name, the number and the file's own name in `김민준_48100_assignsubmission_file_star.py`.
fn moodle_name(text: &str) -> Option<(&str, &str, &str)> {
    let (person, rest) = text.split_once(MOODLE_MARK)?;
    let (name, id) = person.rsplit_once('_')?;
    Some((
        name,
        id,
        rest.split_once('_').map_or(rest, |(_, file)| file),
    ))
}

/// Notepad adds `.txt` to `star.py`, and then both go.
fn without_extension(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    match without_resubmission(stem).0.rsplit_once('.') {
        Some((inner, extension)) if by_extension(extension).is_some() => inner,
        _ => stem,
    }
}

fn without_resubmission(stem: &str) -> (&str, u8) {
    let split = || {
        let (name, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
        // A longer number is a student's own.
        Some((
            name.trim_end(),
            number.parse().ok().filter(|_| number.len() <= 2)?,
        ))
    };
    split().unwrap_or((stem, 0))
}

/// The number in `star (2).py`, or 0.
pub fn resubmission(file: &str) -> u8 {
    without_resubmission(without_extension(file)).1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn raw(bytes: &[u8]) -> RawPath {
        RawPath {
            bytes: bytes.into(),
            is_utf8: false,
            is_folder: bytes.ends_with(b"/"),
        }
    }

    fn roster(names: &[&str]) -> Vec<String> {
        let paths = paths_of(&Vec::from_iter(
            names.iter().map(|name| raw(name.as_bytes())),
        ));
        let line = |student: Student| {
            let files: Vec<_> = student.files.into_iter().map(|(_, name)| name).collect();
            format!("{}: {}", student.name, files.join(", "))
        };
        students(&paths).into_iter().map(line).collect()
    }

    #[test]
    fn a_flat_export_is_named_by_its_files() {
        assert_eq!(
            roster(&[
                "과제/",
                "과제/kim.mj.py",
                "과제/kim.mj (1).py.txt",
                "과제/lee(2026).C",
                "과제/park.zip",
                "과제/.DS_Store",
                "__MACOSX/과제/._kim.py"
            ]),
            [
                "kim.mj: kim.mj.py, kim.mj (1).py.txt",
                "lee(2026): lee(2026).C",
                "park: park.zip"
            ]
        );
        assert_eq!(resubmission("kim.mj (12).py.txt"), 12);
    }

    #[test]
    fn moodles_namesakes_stay_two() {
        assert_eq!(
            roster(&[
                "김민준_48100_assignsubmission_file_/a.py",
                "김민준_48100_assignsubmission_onlinetext_/onlinetext.html",
                "김민준_48101_assignsubmission_file/a.py",
                "Ann_Lee_7_assignsubmission_file_my_star.c",
            ]),
            [
                "Ann_Lee: my_star.c",
                "김민준 (48100): a.py, onlinetext.html",
                "김민준 (48101): a.py"
            ]
        );
        assert_eq!(
            roster(&[
                "반/김_1_assignsubmission_file_/a.py",
                "반/김_1_assignsubmission_file_/b.py"
            ]),
            ["김: a.py, b.py"]
        );
    }

    #[test]
    fn no_two_students_have_one_name() {
        assert_eq!(
            roster(&[
                "a_1_assignsubmission_file_/",
                "a_2_assignsubmission_file_/",
                "a (1)/"
            ]),
            ["a (1): ", "a (2): ", "a (1)+: "]
        );
    }

    #[test]
    fn leftovers_are_passed_over_and_their_student_is_not() {
        assert_eq!(
            roster(&[
                "bin/p/star.cpp",
                "bin/p/pch.cpp",
                "bin/p/x64/Debug/a.c",
                "kim/.vs/a.c",
                "kim/bin/a.c",
                "lee/"
            ]),
            ["bin: p/star.cpp", "kim: ", "lee: "]
        );
        assert_eq!(roster(&["kim/", "kim/star.py"]), ["kim: star.py"]);
        assert_eq!(roster(&["kim.py"]), ["kim: kim.py"]);
    }

    #[test]
    fn names_are_read_as_hangul_and_lead_nowhere() {
        for bytes in [
            &b"../\xb1\xe8\\a.py"[..],
            "/\u{1100}\u{1175}\u{11b7}/./a.py".as_bytes(),
        ] {
            assert_eq!(paths_of(&[raw(bytes)])[0].pieces, ["김", "a.py"]);
        }
    }
}
