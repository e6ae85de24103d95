//! A class's submissions: whose they are, what can be read of them, and the grade of each student.

mod grade;
mod ipython;
mod names;
mod notebook;
mod reading;
mod results;
mod roster;
mod student;

pub use grade::{Attempt, Grade, Outcome};
pub use names::page_names;
pub use reading::{Kind, Unusable};
pub use results::{FEEDBACK, GRADEBOOK, are_results, is_a_result};
pub use roster::{Path, RawPath, is_passed_over, paths_of, resubmission, students};
pub use student::{Origin, Student};
