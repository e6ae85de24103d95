//! What the roster's tests share, and what holds for any export.

mod chosen_names;
mod joining;
mod paths;
mod systems;

use std::collections::HashSet;

use super::*;

fn raw(bytes: &[u8]) -> RawPath {
    RawPath {
        bytes: bytes.into(),
        is_utf8: false,
        is_folder: bytes.ends_with(b"/"),
        modified: 0,
    }
}

fn listing(names: &[&str]) -> Listing {
    let paths = Vec::from_iter(names.iter().map(|name| raw(name.as_bytes())));
    Listing {
        name: "export".into(),
        paths: paths_of(&paths),
    }
}

/// `NAME #ID: FILES` for each. A `?` marks a doubt, `@` a later export and attempt, and `!` lateness.
fn lines(roster: Roster) -> Vec<String> {
    let file = |File { name, origin, .. }: &File| {
        let turn = format!("@{}.{}", origin.export, origin.attempt);
        format!(
            "{name}{}{}",
            turn.replace("@0.0", ""),
            "!".repeat(origin.late.into())
        )
    };
    let line = |Enrolled { student, files }| {
        let id = student.id.map(|id| format!(" #{id}")).unwrap_or_default();
        let doubt = if student.notes.is_empty() { "" } else { "?" };
        let files = Vec::from_iter(files.iter().map(file)).join(", ");
        format!("{}{id}{doubt}: {files}", student.name)
    };
    roster.students().into_iter().map(line).collect()
}

#[track_caller]
fn check_all(exports: &[&[&str]], expected: &[&str]) {
    let mut roster = Roster::new(&["tree".into(), "box".into()], None);
    for names in exports {
        roster.add(&listing(names), |_| None).unwrap();
    }
    assert_eq!(lines(roster), expected);
}

#[track_caller]
fn check(names: &[&str], expected: &[&str]) {
    check_all(&[names], expected);
}

const PIECES: &str = "(김민준|kim|Ann|star|anon|LATE|[_/ .-]|\\(1\\)|7|2024|12345|\\.py|text\\.html\
    |_assignsubmission_|_attempt_2024-12-05-11-49-00|1-2 - | - Dec 5, 2024 105 PM\
    |Submitted files/|/Version 1/){0,9}";

proptest::proptest! {
    #[test]
    fn no_file_is_given_out_twice_and_no_name(names in proptest::collection::vec(PIECES, 0..6)) {
        let mut roster = Roster::new(&[], None);
        let names = Vec::from_iter(names.iter().map(String::as_str));
        roster.add(&listing(&names), |_| None).unwrap();
        let (mut files, mut names) = (HashSet::new(), HashSet::new());
        for Enrolled { student, files: own } in roster.students() {
            assert!(names.insert(student.name));
            assert!(own.iter().all(|file| files.insert(file.index)));
        }
    }
}
