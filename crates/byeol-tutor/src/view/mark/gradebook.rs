//! A row for each student, as CSV or JSON. Columns and keys are a contract.

use byeol_core::Language;
use serde_json::{Value, json};

use crate::class::{Grade, Outcome};
use crate::error::Fault;
use crate::findings::Code;
use crate::problem::Problem;
use crate::view::check::diagnostic::with_own_name;
use crate::view::check::json::hint_list;
use crate::words::{harmless, shortened, tr};

const COLUMNS: [&str; 7] = [
    "student", "file", "verdict", "passed", "total", "finding", "note",
];

fn row(grade: &Grade, problem: &Problem, language: Language) -> Value {
    let outcome = grade.outcome();
    json!({
        "student": grade.student.name,
        "file": Some(&grade.best.file).filter(|file| !file.is_empty()),
        "verdict": outcome.map(|outcome| outcome.report.verdict.code()),
        "passed": grade.passed(),
        "total": problem.cases.len(),
        "finding": outcome.and_then(Outcome::code),
        "note": note(grade, problem, language),
    })
}

/// `with_fix` adds each student's `fixed_source`.
pub fn json(grades: &[Grade], problem: &Problem, with_fix: bool, language: Language) -> Value {
    let student = |grade: &Grade| {
        let mut row = row(grade, problem, language);
        row["hints"] = hint_list(&grade.hints, language);
        if with_fix {
            row["fixed_source"] =
                json!(grade.hints.proof.as_ref().map(|proof| &proof.fixed_source));
        }
        row
    };
    json!({ "students": Vec::from_iter(grades.iter().map(student)) })
}

/// Without its BOM, Korean Excel would read it as CP949.
pub fn csv(grades: &[Grade], problem: &Problem, language: Language) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rows = grades.iter().map(|grade| {
        let row = row(grade, problem, language);
        COLUMNS.map(|column| cell(&row[column]))
    });
    for row in [COLUMNS.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("memory can be written");
    }
    writer.into_inner().expect("memory can be written")
}

/// A spreadsheet takes what starts with one of these signs for a formula, unless `'` comes first.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text)
            if text
                .trim_start()
                .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) =>
        {
            format!("'{}", harmless(text))
        }
        Value::String(text) => harmless(text),
        number => number.to_string(),
    }
}

fn note(grade: &Grade, problem: &Problem, language: Language) -> String {
    let report = match &grade.best.outcome {
        Ok(outcome) => &outcome.report,
        Err(error) => {
            let (cause, help) = error.wording(language);
            let cause = Vec::from_iter(cause.lines().map(str::trim)).join(" ");
            return match error.fault() {
                Fault::Precaution => format!("{cause}; {help}"),
                Fault::Input | Fault::Computer => cause,
            };
        }
    };
    let mut parts = Vec::new();
    if let Some(finding) = &report.finding {
        let input = finding
            .input
            .as_ref()
            .map(|input| format!("{}: ", input.get(language)));
        parts.push(input.unwrap_or_default() + finding.headline.get(language));
        // "It does not compile" says little without the compiler's own words.
        let is_vague = matches!(finding.code, Code::CompileError | Code::Crash);
        let sentence = finding.complaint.sentence.as_ref().filter(|_| is_vague);
        parts.extend(
            sentence.map(|it| shortened(&with_own_name(it, &grade.best.file, report), 160)),
        );
    }
    if grade.hints.proof.is_some() {
        let mut lines: Vec<_> = grade
            .hints
            .list
            .iter()
            .map(|hint| hint.line.to_string())
            .collect();
        lines.dedup();
        let (ending, lines) = (if lines.len() > 1 { "s" } else { "" }, lines.join(", "));
        parts.push(tr!(
            language,
            "it passes with line{ending} {lines} changed",
            "코드 {lines}번째 줄을 고치면 통과합니다"
        ));
    }
    parts.extend(inputs_left_out(report.cases.len(), problem, language));
    if grade.files_judged > 1 {
        let count = grade.files_judged;
        parts.push(tr!(
            language,
            "the best of {count} files",
            "파일 {count}개 중 가장 좋은 결과"
        ));
    }
    parts.join("; ")
}

pub(super) fn inputs_left_out(
    tried: usize,
    problem: &Problem,
    language: Language,
) -> Option<String> {
    let left = problem.cases.len() - tried;
    (tried > 0 && left > 0).then(|| {
        tr!(
            language,
            "it went over the time or memory limit again and again, so the last {left} inputs were not tried",
            "시간이나 메모리 제한을 거듭 넘어서 마지막 입력 {left}개는 실행하지 않았습니다"
        )
    })
}
