//! A teacher's sheet of questions.

use std::collections::HashSet;

use byeol_core::Language;
use byeol_tutor::class::{Homework, MAX_SHEET_BYTES, OTHER_COLUMNS, is_a_sheet};
use byeol_tutor::error::Result;
use byeol_tutor::judge::Options;
use byeol_tutor::problem::Problem;
use byeol_tutor::view::mark::gradebook;

use crate::{check_harmless, utf16, worded};

/// The bytes are the file. Few such files are valid, so they are also read as questions between
/// `|`, each with its name, `:` and its points.
pub fn sheet(bytes: &[u8]) {
    try_file(bytes);
    let question = |text: &str| {
        let (name, points) = text.split_once(':').unwrap_or((text, "1"));
        format!("[[questions]]\nname = \"{name}\"\nproblem = 2448\npoints = {points}\n")
    };
    let text = String::from_utf8_lossy(bytes);
    let questions = String::from_iter(text.split('|').take(5).map(question));
    try_file(format!("version = 1\n{questions}").as_bytes());
}

fn try_file(bytes: &[u8]) {
    is_a_sheet("a.toml", bytes);
    let homework = read(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        // Windows's line ends and encoding change neither the sheet nor the line of its mistake.
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let resaved = utf16(&text.replace("\r\n", "\n").replace(['\r', '\n'], "\r\n"));
        if resaved.len() <= MAX_SHEET_BYTES {
            assert_eq!(gist(&homework), gist(&read(&resaved)));
        }
    }
    if let Some(homework) = worded(homework) {
        check_points(&homework);
        check_columns(&homework);
    }
}

fn read(bytes: &[u8]) -> Result<Homework> {
    // Any path is a problem, as those in tests/formats must be.
    let load = |name: &str| match name.contains(['/', '.']) {
        true => Problem::of_picture("a.txt", b"*\n**\n"),
        false => Ok(Problem::of_pattern(name.parse()?)),
    };
    let options = |whitespace| Options {
        whitespace,
        ..Options::default()
    };
    Homework::of_sheet_file("a.toml", bytes, load, options)
}

fn gist(homework: &Result<Homework>) -> String {
    match homework {
        Ok(homework) => {
            let questions = homework.questions.iter();
            let questions = questions.map(|it| (&it.name, it.points, &it.task.problem.name));
            format!("{:?} {:?}", homework.sheet_name, Vec::from_iter(questions))
        }
        Err(error) => error.wording(Language::English).0,
    }
}

/// Passing more never earns less, and passing all earns full marks.
fn check_points(homework: &Homework) {
    let mut best = 0.0;
    for question in &homework.questions {
        let earned = Vec::from_iter((0..=question.inputs()).map(|it| question.points_for(it)));
        assert!(earned.is_sorted() && earned[0].to_string() == "0");
        assert_eq!(earned.last(), Some(&question.points));
        best += question.points;
    }
    assert!((best - homework.full_marks()).abs() < 0.001);
}

/// Each has a heading of its own, which a spreadsheet takes for no formula.
fn check_columns(homework: &Homework) {
    let file = gradebook::csv(&[], homework, Language::English);
    let mut reader = csv::Reader::from_reader(&file[..]);
    let headings = reader.headers().expect("it is CSV");
    let count = OTHER_COLUMNS.len() + homework.questions.len();
    assert_eq!(headings.len(), count);
    for heading in headings {
        check_harmless(heading);
        assert!(!heading.is_empty() && !heading.starts_with(['=', '+', '-', '@']));
    }
    let names = homework.questions.iter().map(|it| it.name.as_str());
    let names = names.chain(OTHER_COLUMNS).map(str::to_lowercase);
    assert_eq!(HashSet::<_>::from_iter(names).len(), count);
}
