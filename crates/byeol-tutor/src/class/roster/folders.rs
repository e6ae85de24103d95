//! Where in an export the students' files and folders lie.

use std::collections::HashSet;

use super::Entry;
use super::labels::Labels;
use super::paths::{Path, is_passed_over};
use super::stamps::{Stamp, canvas};
use super::stem::Stem;
use super::vocabulary::Vocabulary;

/// `is_known` tells whether an earlier export has a student of some name or number.
pub fn place<'a>(
    paths: &[(usize, &'a Path)],
    vocabulary: &Vocabulary,
    is_known: &dyn Fn(&str) -> bool,
) -> Vec<Entry<'a>> {
    let stamp_at = |path: &Path| {
        path.pieces
            .iter()
            .position(|it| Stamp::unmistakable(it).is_some())
    };
    let files = paths.iter().filter(|(_, path)| !path.is_folder);
    let stamped = files.clone().filter(|(_, path)| stamp_at(path).is_some());
    // A system's exports may lie in a folder for each section.
    let round_stamps: HashSet<&[String]> = match stamped.clone().count() * 2 > files.count() {
        true => (stamped.map(|(_, path)| &path.pieces[..stamp_at(path).unwrap_or(0)]))
            .flat_map(|folder| (1..=folder.len()).map(move |length| &folder[..length]))
            .collect(),
        false => HashSet::new(),
    };
    let wrappers = wrapping_folders(paths, vocabulary, is_known);
    let placed = paths.iter().filter_map(|&(index, path)| {
        let lengths = 1..=path.pieces.len();
        let sections = lengths.take_while(|&it| round_stamps.contains(&path.pieces[..it]));
        let (outer, pieces) = path
            .pieces
            .split_at_checked(sections.count().max(wrappers))?;
        let (top, inner) = pieces.split_first()?;
        let is_left = is_passed_over(outer, true) || is_passed_over(&pieces[..1], true);
        (!is_left).then(|| Entry {
            index,
            top,
            inner,
            is_a_file: inner.is_empty() && !path.is_folder,
            has_a_file: !path.is_folder,
            time: Vec::new(),
        })
    });
    placed.collect()
}

/// How many folders wrap the whole class, as when a folder is zipped. A folder with a single file
/// is taken for a student's.
fn wrapping_folders(
    paths: &[(usize, &Path)],
    vocabulary: &Vocabulary,
    is_known: &dyn Fn(&str) -> bool,
) -> usize {
    let kept = paths.iter().map(|(_, path)| path);
    let kept = Vec::from_iter(kept.filter(|path| !is_passed_over(&path.pieces, true)));
    let Some(deepest) = kept.iter().max_by_key(|path| path.pieces.len()) else {
        return 0;
    };
    let names_at = |depth: usize| kept.iter().filter_map(move |path| path.pieces.get(depth));
    let labels = Labels::of(&[], vocabulary);
    // The export of those who were late may hold one student.
    let is_a_students = |depth: usize| {
        let name = &deepest.pieces[depth];
        let own = labels.read(name);
        let within = names_at(depth + 1).map(|name| labels.read(Stem::of(name).text));
        let within = Vec::from_iter(within);
        let names_another = within.iter().any(|label| match &label.number {
            Some(_) => label.number != own.number,
            None => label.is_a_person && label.name != own.name,
        });
        let holds_only_homework = within.iter().all(|label| label.is_nameless);
        let is_somebodys = is_known(own.number.as_ref().unwrap_or(name))
            || (own.is_a_person && (own.number.is_some() || holds_only_homework));
        Stamp::unmistakable(name).is_some() || (is_somebodys && !names_another)
    };
    let is_shared = |&depth: &usize| {
        let name = &deepest.pieces[depth];
        let is_the_file = depth + 1 == deepest.pieces.len();
        names_at(depth).all(|other| other == name) && (is_the_file || !is_a_students(depth))
    };
    let shared = (0..deepest.pieces.len()).take_while(is_shared).count();
    match deepest
        .pieces
        .last()
        .filter(|_| shared == deepest.pieces.len())
    {
        // A file that says whose it is needs no folder to say so.
        Some(file) if Stamp::unmistakable(file).is_some() || canvas(file).is_some() => shared - 1,
        Some(file) if labels.read(Stem::of(file).text).number.is_some() => shared - 1,
        Some(_) => shared.saturating_sub(2),
        None => shared,
    }
}
