//! Sheets and programs for tests, with no process.

use super::homework::Homework;
use super::sheet_file::tests::read;

/// Each question by its name and its problem's id, for 10 points.
pub fn sheet(questions: &[(&str, u32)]) -> Homework {
    let question = |(name, id): &(&str, u32)| {
        format!("[[questions]]\nname = '{name}'\nproblem = {id}\npoints = 10\n")
    };
    let questions = String::from_iter(questions.iter().map(question));
    read(&format!("version = 1\nname = 'Week 3'\n{questions}")).unwrap()
}
