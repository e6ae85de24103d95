//! The names in a class's exports, and whose files they are taken for.

use std::collections::HashSet;

use byeol_tutor::class::{
    Enrolled, Kind, Listing, Path, RawPath, Roster, is_a_result, is_passed_over, page_names,
    paths_of,
};
use encoding_rs::EUC_KR;

use crate::{LANGUAGES, check_harmless, worded};

/// One of these is in each export from Teams, where only one assignment's files count.
const OF_TEAMS: [&str; 5] = [
    "submitted files",
    "제출된 파일",
    "제출한 파일",
    "versi",
    "버전",
];

/// A line for each path, and `|` between exports. Each file holds a receipt of Blackboard's.
pub fn names(bytes: &[u8]) {
    let exports = Vec::from_iter(bytes.split(|&byte| byte == b'|').take(3).map(listing));
    let mut roster = Roster::new(&["tree".into()], None);
    for export in &exports {
        let receipt = |index| (index % 2 == 0).then(|| "Name: 김민준 (mkim)\n".into());
        worded(roster.add(export, receipt)).expect("only a chosen assignment can be missing");
    }
    let mut notes = roster.notes.clone();
    let students = roster.students();
    notes.extend(students.iter().flat_map(|it| it.student.notes.clone()));
    for note in notes {
        check_harmless(&LANGUAGES.map(|it| note.get(it)).concat());
    }
    check_files(&exports, &students);
    check_names(&students);
}

/// A path that starts with `~` is in CP949, as Korean Windows zips it.
pub fn listing(lines: &[u8]) -> Listing {
    let path = |line: &[u8]| RawPath {
        bytes: match line.strip_prefix(b"~") {
            Some(rest) => EUC_KR.encode(&String::from_utf8_lossy(rest)).0.into(),
            None => line.into(),
        },
        is_utf8: line.len().is_multiple_of(4) && !line.starts_with(b"~"),
        is_folder: line.ends_with(b"/"),
        modified: line.len() as u64 * 1000,
    };
    let paths = Vec::from_iter(lines.split(|&byte| byte == b'\n').map(path));
    Listing {
        name: "export".into(),
        paths: paths_of(&paths),
    }
}

/// No file is given out twice, and no program is lost.
fn check_files(exports: &[Listing], students: &[Enrolled]) {
    let mut given = HashSet::new();
    for file in students.iter().flat_map(|it| &it.files) {
        assert!(!exports[file.origin.export].paths[file.index].is_folder);
        assert!(given.insert((file.origin.export, file.index)));
    }
    for (export, Listing { paths, .. }) in exports.iter().enumerate() {
        let is_of_teams = |piece: &str| OF_TEAMS.iter().any(|it| piece.contains(it));
        let mut pieces = paths.iter().flat_map(|path| &path.pieces);
        if pieces.any(|piece| is_of_teams(&piece.to_lowercase())) {
            continue;
        }
        for (index, path) in paths.iter().enumerate() {
            let is_lost = !given.contains(&(export, index)) && is_a_program(path, paths);
            assert!(!is_lost, "{path:?} of {paths:?}");
        }
    }
}

fn is_a_program(path: &Path, all: &[Path]) -> bool {
    let is_named_so = |name: &String| matches!(Kind::of(name), Some(Kind::Source(_)));
    let is_within = |other: &Path| other != path && other.pieces.starts_with(&path.pieces);
    path.pieces.last().is_some_and(is_named_so)
        && !path.is_folder
        && !all.iter().any(is_within)
        && !is_passed_over(&path.pieces, false)
        && !path.pieces.iter().any(|piece| is_a_result(piece))
}

/// Each student has a name, a page and Moodle folders that no other has.
fn check_names(students: &[Enrolled]) {
    let names = students.iter().map(|it| it.student.name.as_str());
    assert!(are_distinct(names.clone()) && names.clone().all(|name| !name.is_empty()));
    let pages = page_names(names);
    assert!(are_distinct(pages.iter().map(|page| page.to_lowercase())));
    let folders = students.iter().flat_map(|it| &it.student.moodle_folders);
    assert!(are_distinct(folders.clone()));
    assert!(folders.clone().all(|it| !it.contains(['/', '\\'])));
    for page in pages {
        let is_unsafe = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
        assert!(page.len() <= 255 && !page.starts_with('.') && !page.contains(is_unsafe));
    }
}

fn are_distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|item| seen.insert(item))
}
