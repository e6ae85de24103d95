//! One student's files against a sheet, for that student's terminal.

use byeol_core::Language;

use super::notes::{score, stray};
use crate::class::{Grade, Homework, Marks, Question};
use crate::view::check::{diagnostic, hints, text};
use crate::view::table::{Align, BOLD, Table};
use crate::words::{harmless, shortened, tr};

/// What is wrong with each answer, and then a table of them all.
pub fn of(marks: &Marks, homework: &Homework, language: Language) -> String {
    let mut table = Table::new([
        (tr!(language, "Question", "문제"), Align::Left),
        (tr!(language, "File", "파일"), Align::Left),
        (tr!(language, "Verdict", "결과"), Align::Left),
        (tr!(language, "Passed", "통과"), Align::Right),
        (tr!(language, "Points", "점수"), Align::Right),
    ]);
    let (mut details, mut notes) = (String::new(), Vec::new());
    for (question, grade) in homework.questions.iter().zip(&marks.grades) {
        let name = shortened(&question.name, 30);
        details += &mistake(question, grade, homework.shows_fixes, language);
        let remarks = grade.remarks.iter().map(|it| it.words(homework, language));
        let cause = (grade.best.outcome.as_ref().err()).map(|it| it.wording(language).0);
        let said = cause.into_iter().chain(remarks);
        notes.extend(said.map(|words| format!("{name}: {words}")));
        let verdict = grade.outcome().map(|outcome| outcome.report.verdict);
        table.push([
            name,
            shortened(&grade.best.file, 40),
            verdict.map_or("-".to_owned(), |it| text::coloured(it, it.code())),
            score(grade.passed(), question.inputs()),
            score(grade.points(question), question.points),
        ]);
    }
    notes.extend(
        marks
            .strays_to_mention()
            .iter()
            .map(|it| stray(it, language)),
    );
    let total = score(marks.total(homework), homework.full_marks());
    let total = tr!(language, "Total: {total}", "총점: {total}");
    let notes = String::from_iter(notes.iter().map(|note| harmless(note) + "\n"));
    let gap = if notes.is_empty() { "" } else { "\n" };
    format!("{details}{table}{BOLD}{total}{BOLD:#}\n{gap}{notes}")
}

fn mistake(question: &Question, grade: &Grade, shows_fix: bool, language: Language) -> String {
    let judged = grade
        .outcome()
        .and_then(|it| Some((it, it.report.finding.as_ref()?)));
    let Some((outcome, finding)) = judged else {
        return String::new();
    };
    let (file, source) = (&grade.best.file, shows_fix.then(|| outcome.source.text()));
    format!(
        "{BOLD}{}: {}{BOLD:#}\n{}{}\n",
        harmless(&question.name),
        harmless(file),
        diagnostic::render(file, &outcome.report, finding, language),
        hints::render(file, &grade.hints, source.as_deref(), language)
    )
}
