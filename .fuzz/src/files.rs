//! What teachers and students hand to byeol: rule files, cases, sheets, notebooks, exports and gradebooks.

use std::collections::HashSet;

use byeol_core::Language;
use byeol_tutor::class::book::Book;
use byeol_tutor::class::{
    Enrolled, Homework, Kind, Listing, RawPath, Roster, page_names, paths_of,
};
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
    let load = |name: &str| Ok(Problem::of_pattern(name.parse()?));
    let options = |whitespace| Options {
        whitespace,
        ..Options::default()
    };
    if let Some(homework) = worded(Homework::of_sheet_file("a.toml", bytes, load, options)) {
        assert!(homework.full_marks().is_finite());
    }
    try_export(bytes);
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

/// A line for each path. No file is given out twice, and every page has a plain name of its own.
fn try_export(bytes: &[u8]) {
    let paths: Vec<_> = bytes
        .split(|&byte| byte == b'\n')
        .map(|path| RawPath {
            bytes: path.into(),
            is_utf8: path.len() % 4 == 0,
            is_folder: path.ends_with(b"/"),
            modified: 0,
        })
        .collect();
    let listing = Listing {
        name: String::new(),
        paths: paths_of(&paths),
    };
    let mut roster = Roster::new(&[], None);
    worded(roster.add(&listing, |_| Some(String::from_utf8_lossy(bytes).into())));
    let students = roster.students();
    let (mut files, mut names) = (HashSet::new(), HashSet::new());
    for Enrolled {
        student,
        files: own,
    } in &students
    {
        assert!(names.insert(&student.name));
        assert!(own.iter().all(|file| files.insert(file.index)));
    }
    if let Ok(book) = Book::read(bytes, "a") {
        book.filled(&Vec::from_iter(
            students.iter().map(|it| (&it.student, Some(0.5))),
        ));
    }
    for page in page_names(students.iter().map(|it| it.student.name.as_str())) {
        assert!(page.len() <= 255 && !page.starts_with('.') && !page.contains(['/', '\\', '\0']));
    }
}
