//! One offline page to hand back to a student. It may load nothing, and its only script is the player.

mod code;
mod markup;
mod pictures;
mod question;

use byeol_core::Language;
use maud::{Markup, PreEscaped, html};

use super::notes::{score, stray};
use crate::class::{Homework, Marks, Question};
use crate::view::player;
use crate::words::{harmless, tr};
use markup::prose;

const STYLE: &str = include_str!("style.css");

/// How a page of this name starts. A file that starts so is byeol's, and no copy of the teacher's.
pub fn signature(page_name: &str) -> String {
    let name = html! { (harmless(page_name)) }.into_string();
    format!("<!doctype html>\n<!-- byeol feedback: {name} -->\n")
}

pub fn page(page_name: &str, marks: &Marks, homework: &Homework, language: Language) -> String {
    let (student, first) = (harmless(&marks.student.name), &homework.questions[0]);
    let title = homework.sheet_name.clone();
    let title = harmless(&title.unwrap_or_else(|| problem_title(first, language)));
    let mut records = marks.grades.iter().filter_map(question::record_to_play);
    let has_a_player = records.next().is_some();
    let policy = match has_a_player {
        true => player::POLICY,
        false => "default-src 'none'; style-src 'unsafe-inline'",
    };
    let page = html! {
        (PreEscaped(signature(page_name)))
        html lang=(tr!(language, "en", "ko")) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content=(policy);
            title { (student) @if !title.is_empty() { " · " (title) } }
            style { @if has_a_player { (PreEscaped(player::STYLE)) } (PreEscaped(STYLE)) }
            main {
                h1 { (student) }
                @if homework.is_a_sheet() {
                    p.quiet { (title) }
                    (overview(marks, homework, language))
                    (questions(marks, homework, language))
                } @else {
                    section {
                        (heading(&title, &marks.grades[0].best.file))
                        (question::result(homework, first, &marks.grades[0], language))
                    }
                }
            }
            @if has_a_player { (player::embedding_script()) }
        }
    };
    page.into_string() + "\n"
}

fn problem_title(question: &Question, language: Language) -> String {
    match question.task.problem.pattern {
        Some(pattern) if pattern.id() > 0 => {
            format!("{} {}", pattern.label(language), pattern.title(language))
        }
        Some(pattern) => pattern.label(language),
        None => question.name.clone(),
    }
}

fn heading(title: &str, file: &str) -> Markup {
    html! {
        h2 { (harmless(title)) @if !file.is_empty() { span.quiet { " · " (harmless(file)) } } }
    }
}

fn overview(marks: &Marks, homework: &Homework, language: Language) -> Markup {
    html! {
        table {
            tr {
                th { (tr!(language, "Question", "문제")) }
                th { (tr!(language, "Verdict", "결과")) }
                th { (tr!(language, "Points", "점수")) }
            }
            @for ((number, question), grade) in (1..).zip(&homework.questions).zip(&marks.grades) {
                tr {
                    td { a href={ "#question-" (number) } { (harmless(&question.name)) } }
                    td { (grade.outcome().map_or("–".to_owned(), |it| it.report.verdict.words(language))) }
                    td { (score(grade.points(question), question.points)) }
                }
            }
            tr {
                th colspan="2" { (tr!(language, "Total", "총점")) }
                th { (score(marks.total(homework), homework.full_marks())) }
            }
        }
        @for file in marks.strays_to_mention() {
            p.remark { (prose(&stray(file, language))) }
        }
    }
}

fn questions(marks: &Marks, homework: &Homework, language: Language) -> Markup {
    html! {
        @for ((number, question), grade) in (1..).zip(&homework.questions).zip(&marks.grades) {
            section id={ "question-" (number) } {
                (heading(&question.name, &grade.best.file))
                (question::result(homework, question, grade, language))
            }
        }
    }
}
