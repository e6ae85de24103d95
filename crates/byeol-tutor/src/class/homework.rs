//! What a class was set: the questions of a sheet, or one problem by itself.
//!
//! The teacher's "sheet" is a `Homework` in the code, where a `verdict::Sheet` is an output's rows.

use std::rc::Rc;

use crate::judge::{Options, Task};
use crate::record::Method;

#[derive(Clone, Debug)]
pub struct Homework {
    /// None for a problem by itself.
    pub sheet_name: Option<String>,
    /// There is at least one.
    pub questions: Vec<Question>,
    pub shows_fixes: bool,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub name: String,
    pub task: Task,
    pub points: f64,
    pub needs: Vec<Method>,
}

impl Homework {
    /// Each input is worth a point.
    pub fn of_one_problem(name: String, task: Task, shows_fixes: bool) -> Self {
        let question = Question {
            name,
            points: task.cases().len() as f64,
            task,
            needs: Vec::new(),
        };
        Homework {
            sheet_name: None,
            questions: vec![question],
            shows_fixes,
        }
    }

    pub fn is_a_sheet(&self) -> bool {
        self.sheet_name.is_some()
    }

    /// All its questions have the same.
    pub fn options(&self) -> &Options {
        &self.questions[0].task.options
    }

    pub fn full_marks(&self) -> f64 {
        in_hundredths(self.questions.iter().map(|it| it.points).sum())
    }
}

impl Question {
    pub fn inputs(&self) -> usize {
        self.task.cases().len()
    }

    pub fn points_for(&self, passed: usize) -> f64 {
        in_hundredths(self.points * passed as f64 / self.inputs() as f64)
    }

    /// As when one figure is to be drawn by two methods.
    pub(super) fn has_the_problem_of(&self, other: &Question) -> bool {
        Rc::ptr_eq(&self.task.problem, &other.task.problem)
    }
}

/// Points are kept as they are shown, so that a row of the gradebook adds up.
pub(super) fn in_hundredths(points: f64) -> f64 {
    // Adding 0 makes -0 into 0.
    (points * 100.0).round() / 100.0 + 0.0
}
