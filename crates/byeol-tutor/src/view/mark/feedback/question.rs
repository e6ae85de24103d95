//! What a student's page says of one question.

use byeol_core::Language;
use maud::{Markup, html};

use super::code::{change, code};
use super::markup::{panel, prose};
use super::pictures::pictures;
use crate::class::{Grade, Homework, Outcome, Question};
use crate::encoding::with_line_feeds;
use crate::error::{Error, Fault};
use crate::findings::{Finding, Help};
use crate::record::Record;
use crate::view::check::diagnostic::quoted_lines;
use crate::view::mark::notes::{inputs_left_out, late};
use crate::view::{player, trace};
use crate::words::{harmless, plural, tr};

/// All that stands under the question's heading.
pub fn result(
    homework: &Homework,
    question: &Question,
    grade: &Grade,
    language: Language,
) -> Markup {
    let points = grade.points(question).filter(|_| homework.is_a_sheet());
    let points = points.map_or_else(String::new, |points| {
        in_points(points, question.points, language)
    });
    let own = grade
        .remarks
        .iter()
        .filter(|remark| !remark.is_about_others());
    let remarks = html! {
        @for words in late(grade, language).into_iter().chain(own.map(|it| it.words(homework, language))) {
            p.remark { (prose(&words)) }
        }
    };
    match &grade.best.outcome {
        Ok(outcome) => html! {
            (verdict(question, outcome, &points, language))
            (remarks)
            (details(grade, outcome, homework.shows_fixes, language))
        },
        Err(error) => html! { (not_judged(error, &points, language)) (remarks) },
    }
}

fn in_points(points: f64, most: f64, language: Language) -> String {
    tr!(
        language,
        "{points} of {most} points",
        "{most}점 만점에 {points}점"
    )
}

/// What only the teacher can mend is told to the teacher, in the gradebook.
fn not_judged(error: &Error, points: &str, language: Language) -> Markup {
    let (cause, help) = error.wording(language);
    let (class, cause, help) = match error.fault() {
        Fault::Input => ("failed", cause, help),
        Fault::Precaution => (
            "undecided",
            cause,
            tr!(
                language,
                "this does not mean that your answer is wrong. Your teacher can read it, and run it with `--unconfined`. To solve the problem, a program only needs to read its input and print",
                "틀렸다는 뜻은 아닙니다. 선생님이 코드를 읽어 보고 `--unconfined`로 실행할 수 있습니다. 이 문제는 입력을 읽고 출력하는 것만으로 풀 수 있습니다"
            ),
        ),
        Fault::Computer => (
            "undecided",
            tr!(
                language,
                "the computer that marked the class could not judge your program",
                "채점하는 컴퓨터의 문제로 이 프로그램을 채점하지 못했습니다"
            ),
            tr!(
                language,
                "this says nothing about your work, and you need not change anything. Your teacher has been told the cause",
                "제출한 코드의 잘못이 아니니 고치지 않아도 됩니다. 원인은 선생님께 전달됐습니다"
            ),
        ),
    };
    html! {
        p.verdict.(class) { b { (tr!(language, "Not judged", "채점 불가")) } " " (points) }
        h3 { (prose(&cause)) }
        p { (prose(&help)) }
    }
}

fn verdict(question: &Question, outcome: &Outcome, points: &str, language: Language) -> Markup {
    let (report, total) = (&outcome.report, question.inputs());
    let (passed, inputs) = (report.passed(), plural(total, "input"));
    let score = tr!(
        language,
        "{passed} of {inputs} passed",
        "입력 {total}개 중 {passed}개 통과"
    );
    html! {
        p.verdict.accepted[report.is_accepted()].failed[!report.is_accepted()] {
            b { (report.verdict.code()) " " (report.verdict.words(language)) } " " (score)
            @if !points.is_empty() { " · " (points) }
        }
        @if let Some(note) = inputs_left_out(report, question, language) {
            p.quiet { (prose(&note)) }
        }
    }
}

fn details(grade: &Grade, outcome: &Outcome, with_fix: bool, language: Language) -> Markup {
    let (report, source) = (&outcome.report, with_line_feeds(&outcome.source.text()));
    html! {
        @if let Some(finding) = &report.finding {
            (cause(finding, &quoted_lines(&grade.best.file, report, finding), language))
        }
        h3 { (tr!(language, "Your code", "제출한 코드")) }
        (code(&source, &grade.hints, language))
        @if let Some(proof) = grade.hints.proof.as_ref().filter(|_| with_fix) {
            h3 { (tr!(language, "The change", "고칠 내용")) }
            (change(&source, &with_line_feeds(&proof.fixed_source)))
        }
        @if let Some(record) = record_to_play(grade) {
            div.watch {
                h3 { (tr!(language, "Watch your program", "내 코드 따라가기")) }
                (player::embedded(&trace::player_data(record, &grade.hints, &grade.best.file)))
            }
        }
    }
}

/// A record with no steps shows nothing that the page does not show already.
pub fn record_to_play(grade: &Grade) -> Option<&Record> {
    let record = grade.hints.record.as_deref();
    record.filter(|record| !record.steps.is_empty())
}

fn cause(finding: &Finding, quoted: &[String], language: Language) -> Markup {
    let quoted = Vec::from_iter(quoted.iter().map(|line| harmless(line)));
    html! {
        h3 { (prose(finding.headline.get(language))) }
        // A help may speak of the error above it.
        @if !quoted.is_empty() {
            (panel(html! { (quoted.join("\n")) }))
        }
        // Any other help is a command, and the student may not have byeol.
        @if let Help::Words(help) = &finding.help {
            p { (prose(help.get(language))) }
        }
        @if let (Some(excerpt), Some(input)) = (&finding.pictures, &finding.input) {
            (pictures(excerpt, input.get(language), language))
        }
    }
}
