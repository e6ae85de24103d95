//! Which student each file of a class's exports belongs to.

mod claims;
mod folders;
mod joining;
mod labels;
mod moodle_groups;
mod paths;
mod stamps;
mod stem;
mod teams;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use moodle_groups::note_on_groups;
pub use paths::{Path, RawPath, is_passed_over, paths_of};
pub use stem::resubmission;

use super::person::{Name, bare_id};
use super::reading::Kind;
use super::results::are_results;
use super::student::{Origin, Student};
use crate::error::Result;
use crate::words::Words;
use claims::Claim;
use vocabulary::Vocabulary;

/// What one export holds.
pub struct Listing {
    /// The name of the zip, without its extension, or of the folder.
    pub name: String,
    pub paths: Vec<Path>,
}

#[derive(Clone, Debug)]
pub struct File {
    /// Among the paths of its export.
    pub index: usize,
    /// As the student named it, within the student's folder.
    pub name: String,
    /// None if it is no source.
    pub kind: Option<Kind>,
    pub origin: Origin,
}

impl File {
    pub fn new(index: usize, name: String) -> File {
        File {
            index,
            kind: Kind::of(&name),
            name,
            origin: Origin::default(),
        }
    }
}

pub struct Enrolled {
    pub student: Student,
    /// The earliest attempt's first.
    pub files: Vec<File>,
}

/// A path, seen from the folder that holds the students.
struct Entry<'a> {
    index: usize,
    /// The file or folder that says whose it is.
    top: &'a str,
    inner: &'a [String],
    /// Whether `top` is a file.
    is_a_file: bool,
    /// False for a folder, and for a file of another assignment.
    has_a_file: bool,
    /// Orders a student's attempts.
    time: Vec<u64>,
}

pub struct Roster<'a> {
    vocabulary: Vocabulary,
    assignment: Option<&'a str>,
    exports: usize,
    claims: Vec<Claim>,
    /// About the exports as a whole.
    pub notes: Vec<Words>,
}

impl<'a> Roster<'a> {
    /// `topics` are the questions' names, and `assignment` is the one to take from Teams.
    pub fn new(topics: &[String], assignment: Option<&'a str>) -> Self {
        Roster {
            vocabulary: Vocabulary::with(topics),
            assignment,
            exports: 0,
            claims: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Adds the next export, and tells whether it holds any student. `read` gives the text of the
    /// file with an index.
    pub fn add(
        &mut self,
        listing: &Listing,
        mut read: impl FnMut(usize) -> Option<String>,
    ) -> Result<bool> {
        let paths = listing
            .paths
            .iter()
            .enumerate()
            .zip(are_results(&listing.paths));
        let paths =
            Vec::from_iter(paths.filter_map(|(path, is_result)| (!is_result).then_some(path)));
        let is_known = |text: &str| {
            let (name, id) = (Name::of(text), bare_id(text));
            self.claims.iter().any(|claim| {
                let has_the_id = claim.ids.iter().any(|it| bare_id(&it.text) == id);
                has_the_id || (!claim.stands_alone && claim.spelling.is_same_as(&name))
            })
        };
        let (placed, note) = match teams::place(listing, &paths, self.assignment) {
            Some(placed) => placed?,
            None => (folders::place(&paths, &self.vocabulary, &is_known), None),
        };
        let mut claims = claims::of(self.exports, &placed, &self.vocabulary, &mut read);
        let on_groups = moodle_groups::set_apart(&mut claims, &self.vocabulary);
        let has_students = !claims.is_empty();
        self.claims.extend(claims);
        self.notes.extend(note);
        self.notes
            .extend(on_groups.filter(|it| !self.notes.contains(it)));
        self.exports += 1;
        Ok(has_students)
    }

    /// By name. A student whose folder holds nothing is there too.
    pub fn students(self) -> Vec<Enrolled> {
        joining::students(self.claims)
    }
}
