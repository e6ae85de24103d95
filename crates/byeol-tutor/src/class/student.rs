//! Who a student is, and where a file of theirs came from.

use super::person::{Id, Name};
use crate::words::Words;

#[derive(Clone, Debug, Default)]
pub struct Student {
    /// No other student has it.
    pub name: String,
    pub id: Option<String>,
    /// What the names leave open. These speak of other students, so they are for the teacher alone.
    pub notes: Vec<Words>,
    /// Each export may know the student by another id, and spell the name in another way.
    pub(super) ids: Vec<Id>,
    pub(super) spellings: Vec<Name>,
    /// The student numbers in the names of the student's own files.
    pub(super) numbers_in_files: Vec<String>,
    /// Moodle takes feedback back in a folder of such a name.
    pub moodle_folders: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// The export's place on the command line.
    pub export: usize,
    /// Which of the student's attempts in that export, from 0 for the earliest.
    pub attempt: usize,
    /// Whether the export says so.
    pub late: bool,
}

impl Origin {
    /// A file of a greater turn replaces one of a lesser.
    pub fn turn(self) -> (usize, usize) {
        (self.export, self.attempt)
    }
}
