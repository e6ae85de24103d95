//! An export from Teams: `Student Work/Submitted files/STUDENT/ASSIGNMENT/Version 1/star.py`.

use std::collections::{BTreeMap, HashSet};

use byeol_core::Language;

use super::paths::{Path, is_passed_over};
use super::stamps::numbers_in;
use super::{Entry, Listing};
use crate::error::{Result, WordedError, Wording};
use crate::words::{Words, first_few, quoted, tr, words};

const SUBMITTED: [&str; 3] = ["submitted files", "제출된 파일", "제출한 파일"];
const DRAFTS: [&str; 3] = ["working files", "작업 파일", "작업 중인 파일"];
const VERSION: [&str; 5] = ["version", "버전", "versión", "versione", "versie"];
/// Times that are closer may only be those of the download.
const TELLING_SECONDS: u64 = 3600;
const ASSIGNMENTS_NAMED: usize = 8;

fn is_one_of(names: &[&str], piece: &str) -> bool {
    names.contains(&piece.to_lowercase().as_str())
}

fn version(piece: &str) -> Option<u64> {
    let word = piece.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = piece[word.len()..].parse().ok();
    number.filter(|_| is_one_of(&VERSION, word.trim_end()))
}

/// How deep the students' folders lie, if the export is from Teams.
fn depth_of_students(listing: &Listing, paths: &[(usize, &Path)]) -> Option<usize> {
    let depths = paths.iter().filter_map(|(_, path)| {
        // A student's own folder of that name holds no folders for students and assignments.
        let folders = &path.pieces[..path.pieces.len().checked_sub(3)?];
        let depth = folders
            .iter()
            .position(|piece| is_one_of(&SUBMITTED, piece));
        depth.filter(|_| !is_passed_over(&path.pieces, true))
    });
    if let Some(depth) = depths.min() {
        return Some(depth + 1);
    }
    if is_one_of(&SUBMITTED, &listing.name) {
        return Some(0);
    }
    // The folder may be renamed, or in another language. Then most students have versions.
    let version_at = |path: &Path| {
        path.pieces
            .iter()
            .skip(2)
            .position(|it| version(it).is_some())
    };
    let depth = paths
        .iter()
        .filter_map(|(_, path)| version_at(path))
        .min()?;
    let students = |only_with_versions: bool| {
        let files = paths
            .iter()
            .map(|(_, path)| path)
            .filter(|path| !path.is_folder);
        let files = files.filter(|path| !only_with_versions || version_at(path) == Some(depth));
        HashSet::<_>::from_iter(files.filter_map(|path| path.pieces.get(depth))).len()
    };
    (students(true) * 2 > students(false)).then_some(depth)
}

/// The files of one assignment, and a note if there are others. None if it is not from Teams.
pub fn place<'a>(
    listing: &Listing,
    paths: &[(usize, &'a Path)],
    wanted: Option<&str>,
) -> Option<Result<(Vec<Entry<'a>>, Option<Words>)>> {
    let depth = depth_of_students(listing, paths)?;
    let lies_in = |names: &[&str], path: &Path| {
        path.pieces
            .iter()
            .take(depth)
            .any(|piece| is_one_of(names, piece))
    };
    let is_named = paths.iter().any(|(_, path)| lies_in(&SUBMITTED, path));
    let handed_in = paths.iter().filter(|(_, path)| {
        let is_a_students = path.pieces.len() + usize::from(path.is_folder) > depth + 1;
        let is_left = is_passed_over(&path.pieces[..path.pieces.len().min(depth + 1)], true)
            || path
                .pieces
                .get(depth + 1)
                .is_some_and(|it| it.starts_with('.'));
        is_a_students
            && !is_left
            && lies_in(&SUBMITTED, path) == is_named
            && !lies_in(&DRAFTS, path)
    });
    let mut times: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
    for (_, path) in handed_in.clone().filter(|(_, path)| !path.is_folder) {
        if let [_, assignment, _, ..] = &path.pieces[depth..] {
            times.entry(assignment).or_default().push(path.modified);
        }
    }
    let (chosen, note) = match choose(times, wanted) {
        Ok(choice) => choice,
        Err(error) => return Some(Err(error)),
    };
    let placed = handed_in.map(|&(index, path)| {
        let (time, inner) = match &path.pieces[depth + 1..] {
            [assignment, folder, inner @ ..] if assignment == chosen => match version(folder) {
                Some(number) => (vec![number], inner),
                None => (Vec::new(), &path.pieces[depth + 2..]),
            },
            file @ [_] => (Vec::new(), file),
            _ => (Vec::new(), &[][..]),
        };
        Entry {
            index,
            top: &path.pieces[depth],
            inner,
            is_a_file: false,
            has_a_file: !path.is_folder && !inner.is_empty(),
            time,
        }
    });
    Some(Ok((placed.collect(), note)))
}

/// The latest by its files' times, and among those of one time, by the numbers in its name.
fn choose<'a>(
    mut times: BTreeMap<&'a str, Vec<u64>>,
    wanted: Option<&str>,
) -> Result<(&'a str, Option<Words>)> {
    let all = first_few(
        times.keys().map(|name| quoted(name)),
        ASSIGNMENTS_NAMED,
        ", ",
    );
    if let Some(wanted) = wanted {
        let mut names = times.keys().copied();
        let found = names.find(|name| name.to_lowercase() == wanted.trim().to_lowercase());
        return Ok((found.ok_or(NoSuchAssignment(quoted(wanted), all))?, None));
    }
    let medians = times.iter_mut().map(|(name, times)| {
        times.sort_unstable();
        (*name, times[times.len() / 2])
    });
    let medians = Vec::from_iter(medians);
    let newest = medians.iter().map(|(_, time)| *time).max().unwrap_or(0);
    let recent = medians
        .iter()
        .filter(|(_, time)| newest - time < TELLING_SECONDS);
    let latest = recent.max_by_key(|(name, time)| (numbers_in(name), *time));
    let chosen = latest.map_or("", |(name, _)| name);
    let name = quoted(chosen);
    let note = words!(
        "the export holds the assignments {all}. Only {name} is marked, as it seems the latest; --assignment names another",
        "과제가 여러 개 들어 있습니다: {all}. 가장 최근 것으로 보이는 {name} 과제만 채점합니다. 다른 과제는 --assignment로 고르세요"
    );
    Ok((chosen, (medians.len() > 1).then_some(note)))
}

/// The one that was asked for, and those that there are.
#[derive(Debug)]
struct NoSuchAssignment(String, String);

impl WordedError for NoSuchAssignment {
    fn wording(&self, language: Language) -> Wording {
        let Self(wanted, all) = self;
        (
            tr!(
                language,
                "the export holds no assignment {wanted}",
                "{wanted} 과제가 들어 있지 않습니다"
            ),
            tr!(
                language,
                "give --assignment one of {all}",
                "--assignment에 다음 중 하나를 주세요: {all}"
            ),
        )
    }
}
