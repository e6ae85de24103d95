//! A student's result for the whole homework.

use super::grade::{Attempt, Grade, Outcome};
use super::homework::{Homework, in_hundredths};
use super::matching::Placed;
use super::student::Student;
use super::unusable::Unusable;
use crate::error::{Error, Fault};

pub struct Marks {
    pub student: Student,
    /// One for each question.
    pub grades: Vec<Grade>,
    /// The files that count for no question, each with what kept it from being judged.
    pub strays: Vec<(String, Option<Error>)>,
    pub has_handed_in: bool,
}

impl Marks {
    /// Each of `files` that has a question and a source must have been judged.
    pub fn of(student: Student, homework: &Homework, files: Vec<Placed>) -> Self {
        let has_handed_in = !files.is_empty();
        let mut attempts = Vec::from_iter(homework.questions.iter().map(|_| Vec::new()));
        let (mut strays, mut programs) = (Vec::new(), Vec::new());
        for file in files {
            let Some(question) = file.question else {
                strays.push((file.name, file.source.err()));
                continue;
            };
            if file.source.is_ok() {
                programs.push((question, file.name.clone(), file.origin));
            }
            let outcome = file.source.and_then(|source| {
                let report = file.report.expect("it has been judged")?;
                Ok(Outcome { source, report })
            });
            attempts[question].push(Attempt {
                file: file.name,
                origin: file.origin,
                doubt: file.doubt,
                outcome,
            });
        }
        let without_a_file = || match has_handed_in {
            true => Unusable::NoFileForTheQuestion,
            false => Unusable::NothingHandedIn,
        };
        let lacks_a_file = attempts.iter().any(Vec::is_empty);
        let grade = |attempts| Grade::of(attempts, without_a_file());
        let grades = Vec::from_iter(attempts.into_iter().map(grade));
        // What was taken for a second try may have been meant for the question that has none.
        for (question, name, origin) in programs.into_iter().filter(|_| lacks_a_file) {
            let best = &grades[question].best;
            if name != best.file && origin.turn() >= best.origin.turn() {
                strays.push((name, None));
            }
        }
        Marks {
            student,
            grades,
            strays,
            has_handed_in,
        }
    }

    /// None if a program could not be judged, since that must not pass for a low mark.
    pub fn total(&self, homework: &Homework) -> Option<f64> {
        let grades = self.grades.iter().zip(&homework.questions);
        let points = grades.map(|(grade, question)| grade.points(question));
        points.sum::<Option<f64>>().map(in_hundredths)
    }

    /// What kept programs that might have counted from being judged.
    pub fn obstacles(&self) -> impl Iterator<Item = &Error> {
        let of_strays = self.strays_to_mention().iter().flat_map(|(_, error)| error);
        let counting = self.grades.iter().filter_map(|grade| grade.best.obstacle());
        counting.chain(of_strays.filter(|error| error.fault() != Fault::Input))
    }

    pub fn is_all_accepted(&self) -> bool {
        self.grades.iter().all(Grade::is_accepted)
    }

    /// A spare file is worth a word only if it might have earned something.
    pub fn strays_to_mention(&self) -> &[(String, Option<Error>)] {
        if self.is_all_accepted() {
            &[]
        } else {
            &self.strays
        }
    }
}
