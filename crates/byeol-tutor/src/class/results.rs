//! Telling the results of `mark` from the submissions that they lie among.

use std::collections::HashSet;

use super::reading::Kind;
use super::roster::Path;
use crate::problem::EARLIER;

pub const GRADEBOOK: &str = "grades.csv";
pub const FEEDBACK: &str = "feedback";
pub const FILLED_BOOK: &str = "gradebook.csv";
pub const MOODLE_FEEDBACK: &str = "feedback.zip";

/// Whether `mark` writes something of this name in its folder.
pub fn is_a_result(name: &str) -> bool {
    [GRADEBOOK, FEEDBACK, EARLIER, FILLED_BOOK, MOODLE_FEEDBACK].contains(&name)
}

/// For each path, whether it belongs to the results of an earlier run: a gradebook with its pages.
/// Their folder, and any round it, goes with them unless it also holds a source.
pub fn are_results(paths: &[Path]) -> Vec<bool> {
    let folders_with = |name: &str| -> HashSet<&[String]> {
        let places = paths.iter().filter_map(|path| {
            let depth = path.pieces.iter().position(|piece| piece == name)?;
            Some(&path.pieces[..depth])
        });
        places.collect()
    };
    let folders = &folders_with(GRADEBOOK) & &folders_with(FEEDBACK);
    let is_written = |path: &Path| {
        let is_within = |(depth, piece): (usize, &String)| {
            is_a_result(piece) && folders.contains(&path.pieces[..depth])
        };
        path.pieces.iter().enumerate().any(is_within)
    };
    let may_be_homework = |path: &&Path| {
        let is_judged = |name: &String| match Kind::of(name) {
            Some(kind) => !matches!(kind, Kind::Text),
            None => name.to_ascii_lowercase().ends_with(".zip"),
        };
        path.pieces.last().is_some_and(is_judged) && !is_written(path)
    };
    let with_homework: HashSet<_> = paths
        .iter()
        .filter(may_be_homework)
        .flat_map(|path| starts_of(&path.pieces))
        .collect();
    let round_results: HashSet<_> = folders
        .iter()
        .flat_map(|folder| starts_of(folder))
        .collect();
    let is_result = |path: &Path| {
        let has_only_results =
            |start: &[String]| folders.contains(start) && !with_homework.contains(start);
        is_written(path)
            || round_results.contains(&path.pieces[..])
            || starts_of(&path.pieces).any(has_only_results)
    };
    paths.iter().map(is_result).collect()
}

/// `a`, `a/b` and `a/b/c`.
fn starts_of(pieces: &[String]) -> impl Iterator<Item = &[String]> {
    (1..=pieces.len()).map(|length| &pieces[..length])
}
