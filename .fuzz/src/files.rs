//! What teachers and students hand to byeol: rule files, cases and notebooks.

use byeol_core::Language;
use byeol_tutor::class::Kind;
use byeol_tutor::explain::{Explanation, METHODS, Request};
use byeol_tutor::judge::{Options, Task};
use byeol_tutor::problem::Problem;
use byeol_tutor::view::explain::text;

use crate::worded;

/// The bytes are tried as each kind of file.
pub fn files(bytes: &[u8]) {
    if let Some(problem) = worded(Problem::of_rule_file("a.toml", bytes)) {
        try_problem(problem);
    }
    let names = ["1.in", "1.out", "a/2.in", "a/2.ans"].map(String::from);
    let contents = bytes
        .splitn(names.len(), |&byte| byte == b'|')
        .map(Vec::from);
    if let Some(problem) = worded(Problem::of_case_files(
        "cases",
        names.into_iter().zip(contents).collect(),
    )) {
        try_problem(problem);
    }
    for kind in [Kind::Notebook, Kind::Text, Kind::Typed, Kind::Receipt] {
        for (_, source) in kind.read("a", bytes) {
            worded(source);
        }
    }
}

/// Each small answer is accepted, and can be diagnosed as the output for another input.
fn try_problem(problem: Problem) {
    let small: Vec<_> = problem
        .cases
        .iter()
        .filter(|case| case.answer.height() * case.answer.width() < 3000)
        .take(3)
        .cloned()
        .collect();
    let mut task = Task {
        problem: problem.into(),
        options: Options::default(),
    };
    for case in &small {
        task.options.only = Some(case.clone());
        for other in &small {
            let rows =
                (0..other.answer.height()).flat_map(|row| [other.answer.row(row), vec![b'\n']]);
            let report = task.judge_saved(rows.flatten().collect());
            assert!(report.is_accepted() || other.name != case.name);
        }
        for (figure, &(_, method)) in case.answer.figure().into_iter().cycle().zip(METHODS) {
            if let Ok(explanation) = Explanation::new(Request {
                figure,
                method,
                from_apex: false,
                cell: None,
                depth: None,
            }) {
                text::of(&explanation, 80, Language::Korean);
            }
        }
    }
}
