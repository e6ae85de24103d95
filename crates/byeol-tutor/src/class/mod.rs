//! A class's submissions: whose they are, what can be read of them, and the grade of each student.

pub mod book;
mod copies;
mod grade;
mod homework;
mod inspection;
mod ipython;
mod marks;
mod matching;
mod notebook;
mod page_names;
mod person;
mod reading;
mod receipt;
mod remark;
mod results;
mod roster;
mod sheet_file;
mod student;
#[cfg(test)]
mod testing;
mod text_box;
mod typed_in;
mod unusable;

pub use copies::note_copies;
pub use grade::{Attempt, Grade, Outcome};
pub use homework::{Homework, Question};
pub use inspection::Inspection;
pub use marks::Marks;
pub use matching::{Doubt, Fit, Matcher, Placed, TriedFile, place};
pub use page_names::page_names;
pub use reading::Kind;
pub use remark::Remark;
pub use results::{FEEDBACK, FILLED_BOOK, GRADEBOOK, MOODLE_FEEDBACK, is_a_result};
pub use roster::{
    Enrolled, File, Listing, Path, RawPath, Roster, is_passed_over, note_on_groups, paths_of,
};
pub use sheet_file::{MAX_SHEET_BYTES, OTHER_COLUMNS, is_a_sheet};
pub use student::{Origin, Student};
pub use unusable::Unusable;
