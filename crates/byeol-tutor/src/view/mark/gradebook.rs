//! A row for each student, as CSV or JSON. Columns and keys are a contract.

use byeol_core::Language;
use serde_json::{Value, json};

use super::notes;
use crate::class::{Grade, Homework, Marks, OTHER_COLUMNS, Outcome, Question};
use crate::view::check::json::hint_list;
use crate::words::inert;

/// For a problem by itself.
const COLUMNS: [&str; 8] = [
    "student", "file", "verdict", "passed", "total", "finding", "note", "id",
];

pub fn json(class: &[Marks], homework: &Homework, language: Language) -> Value {
    let students = class.iter().map(|marks| row(marks, homework, language));
    json!({ "students": Vec::from_iter(students) })
}

fn row(marks: &Marks, homework: &Homework, language: Language) -> Value {
    let (first, grade) = (&homework.questions[0], &marks.grades[0]);
    let (work, mut notes) = match homework.is_a_sheet() {
        true => (
            sheet(marks, homework, language),
            notes::of_a_sheet(marks, homework, language),
        ),
        false => (
            answer(grade, first, homework, language),
            notes::of_a_question(grade, first, homework, language),
        ),
    };
    let student = &marks.student;
    notes.extend(student.notes.iter().map(|it| it.get(language).to_owned()));
    let mut row = joined(json!({ "student": student.name, "id": student.id }), work);
    row["note"] = notes.join("; ").into();
    row
}

/// One student's answers to a sheet.
pub fn sheet(marks: &Marks, homework: &Homework, language: Language) -> Value {
    let question = |(question, grade): (&Question, &Grade)| {
        let own = json!({ "name": question.name, "points": number(grade.points(question)) });
        joined(own, answer(grade, question, homework, language))
    };
    let questions = homework.questions.iter().zip(&marks.grades).map(question);
    json!({ "total": number(marks.total(homework)), "questions": Vec::from_iter(questions) })
}

fn answer(grade: &Grade, question: &Question, homework: &Homework, language: Language) -> Value {
    let outcome = grade.outcome();
    let mut answer = json!({
        "file": Some(&grade.best.file).filter(|file| !file.is_empty()),
        "verdict": outcome.map(|outcome| outcome.report.verdict.code()),
        "passed": grade.passed(),
        "total": question.inputs(),
        "finding": outcome.and_then(Outcome::code),
        "note": notes::of_a_question(grade, question, homework, language).join("; "),
        "hints": hint_list(&grade.hints, language),
    });
    if homework.shows_fixes {
        let proof = grade.hints.proof.as_ref();
        answer["fixed_source"] = json!(proof.map(|proof| &proof.fixed_source));
    }
    answer
}

fn joined(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

/// `10`, and not `10.0`.
fn number(points: Option<f64>) -> Value {
    match points {
        Some(points) if points.fract() == 0.0 => json!(points as u64),
        other => json!(other),
    }
}

/// Without its BOM, Korean Excel would read it as CP949.
pub fn csv(class: &[Marks], homework: &Homework, language: Language) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let (before, after) = match homework.is_a_sheet() {
        true => OTHER_COLUMNS.split_at(2),
        false => (&COLUMNS[..], &[][..]),
    };
    let questions = homework.questions.iter().filter(|_| homework.is_a_sheet());
    let names = questions.map(|question| question.name.as_str());
    let heading = before
        .iter()
        .copied()
        .chain(names)
        .chain(after.iter().copied());
    let heading = Vec::from_iter(heading.map(|name| cell(&name.into())));
    let rows = class.iter().map(|marks| {
        let row = row(marks, homework, language);
        let value = |column: &&str| &row[*column];
        let questions = row["questions"].as_array().into_iter().flatten();
        let values = before
            .iter()
            .map(value)
            .chain(questions.map(|it| &it["points"]));
        values.chain(after.iter().map(value)).map(cell).collect()
    });
    for row in [heading].into_iter().chain(rows) {
        writer.write_record(row).expect("memory can be written");
    }
    writer.into_inner().expect("memory can be written")
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        number => number.to_string(),
    }
}
