//! The notes beside a grade.

use std::fmt::Display;

use byeol_core::Language;

use crate::class::{Grade, Homework, Marks, Question};
use crate::error::{Error, Fault};
use crate::findings::Code;
use crate::judge::Report;
use crate::view::check::diagnostic::with_own_name;
use crate::words::{quoted, shortened, tr};

/// All that is known of one answer.
pub fn of_a_question(
    grade: &Grade,
    question: &Question,
    homework: &Homework,
    language: Language,
) -> Vec<String> {
    let mut parts = of_the_verdict(grade, question, language);
    parts.extend(remarks(grade, homework, language));
    parts
}

/// Only what the teacher may have to act on, so that most rows of a sheet have no note.
pub fn of_a_sheet(marks: &Marks, homework: &Homework, language: Language) -> Vec<String> {
    let (mut parts, has_a_file) = (Vec::new(), |grade: &Grade| !grade.best.file.is_empty());
    for (question, grade) in homework.questions.iter().zip(&marks.grades) {
        let error = grade.best.outcome.as_ref().err();
        let error = error.map(|error| of_an_error(error, language));
        if !marks.has_handed_in {
            return Vec::from_iter(error);
        }
        // Where no file counts at all, the files themselves say why.
        let error =
            error.filter(|_| marks.grades.iter().any(has_a_file) || marks.strays.is_empty());
        let said = error.into_iter().chain(remarks(grade, homework, language));
        parts.extend(said.map(|words| format!("{}: {words}", question.name)));
    }
    parts.extend(
        marks
            .strays_to_mention()
            .iter()
            .map(|it| stray(it, language)),
    );
    parts
}

fn remarks(grade: &Grade, homework: &Homework, language: Language) -> Vec<String> {
    let remarks = grade.remarks.iter().map(|it| it.words(homework, language));
    late(grade, language).into_iter().chain(remarks).collect()
}

pub fn late(grade: &Grade, language: Language) -> Option<String> {
    let words = || tr!(language, "handed in late", "기한이 지나서 제출했습니다");
    grade.best.origin.late.then(words)
}

pub fn stray((file, error): &(String, Option<Error>), language: Language) -> String {
    let file = quoted(file);
    let cause = error
        .as_ref()
        .map(|error| format!(" ({})", cause(error, language)));
    let words = tr!(
        language,
        "{file} counts for no question",
        "{file} 파일은 어느 문제의 점수에도 들어가지 않았습니다"
    );
    words + &cause.unwrap_or_default()
}

/// `7.5 / 10`, or `? / 10` where that is not known.
pub fn score<T: Display>(got: Option<T>, most: T) -> String {
    let got = got.map_or("?".to_owned(), |got| got.to_string());
    format!("{got} / {most}")
}

fn cause(error: &Error, language: Language) -> String {
    Vec::from_iter(error.wording(language).0.lines().map(str::trim)).join(" ")
}

fn of_an_error(error: &Error, language: Language) -> String {
    match error.fault() {
        Fault::Precaution => format!("{}; {}", cause(error, language), error.wording(language).1),
        Fault::Input | Fault::Computer => cause(error, language),
    }
}

/// Why it failed, and which file counts.
fn of_the_verdict(grade: &Grade, question: &Question, language: Language) -> Vec<String> {
    let report = match &grade.best.outcome {
        Ok(outcome) => &outcome.report,
        Err(error) => return vec![of_an_error(error, language)],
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
    parts.extend(inputs_left_out(report, question, language));
    if grade.files_judged > 1 {
        let count = grade.files_judged;
        parts.push(tr!(
            language,
            "the best of {count} files",
            "파일 {count}개 중 가장 좋은 결과"
        ));
    }
    if grade.replaces_a_file {
        parts.push(tr!(
            language,
            "it replaces an earlier file",
            "먼저 낸 파일 대신 채점했습니다"
        ));
    }
    parts
}

pub fn inputs_left_out(report: &Report, question: &Question, language: Language) -> Option<String> {
    let tried = report.cases.len();
    let left = question.inputs() - tried;
    (tried > 0 && left > 0).then(|| {
        tr!(
            language,
            "it went over the time or memory limit again and again, so the last {left} inputs were not tried",
            "시간이나 메모리 제한을 거듭 넘어서 마지막 입력 {left}개는 실행하지 않았습니다"
        )
    })
}
