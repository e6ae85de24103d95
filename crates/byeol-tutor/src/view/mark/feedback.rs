//! One offline page to hand back to a student. It has no script, and may load nothing.

use byeol_core::Language;
use maud::{Markup, PreEscaped, html};

use super::gradebook::inputs_left_out;
use super::markup::{code_text, numbered, panel, prose};
use crate::class::{Grade, Outcome};
use crate::encoding::with_line_feeds;
use crate::error::{Error, Fault};
use crate::findings::{Excerpt, ExcerptRow, Finding, Help, Piece};
use crate::hints::{Hint, Hints};
use crate::problem::Problem;
use crate::view::check::diagnostic::{legend_of, quoted_lines, symbol};
use crate::view::check::hints::{observed, proved};
use crate::view::diff::{self, Line};
use crate::words::{harmless, plural, tr};

const STYLE: &str = include_str!("feedback.css");

/// How a page of this name starts. A file that starts so is byeol's, and no copy of the teacher's.
pub fn signature(page_name: &str) -> String {
    let name = html! { (harmless(page_name)) }.into_string();
    format!("<!doctype html>\n<!-- byeol feedback: {name} -->\n")
}

pub fn page(
    page_name: &str,
    grade: &Grade,
    problem: &Problem,
    with_fix: bool,
    language: Language,
) -> String {
    let (student, file) = (harmless(&grade.student.name), harmless(&grade.best.file));
    let title = harmless(&title(problem, language));
    let page = html! {
        (PreEscaped(signature(page_name)))
        html lang=(tr!(language, "en", "ko")) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'";
            title { (student) " · " (title) }
            style { (PreEscaped(STYLE)) }
            main {
                h1 { (student) }
                p.quiet { (title) @if !file.is_empty() { " · " (file) } }
                @match &grade.best.outcome {
                    Ok(outcome) => (judged(grade, outcome, problem, with_fix, language)),
                    Err(error) => (not_judged(error, language)),
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn title(problem: &Problem, language: Language) -> String {
    match problem.pattern {
        Some(pattern) if pattern.id() > 0 => {
            format!("{} {}", pattern.label(language), pattern.title(language))
        }
        Some(pattern) => pattern.label(language),
        // The teacher's folders are nobody else's business.
        None => problem
            .name
            .rsplit(['/', '\\'])
            .find(|piece| !piece.is_empty())
            .unwrap_or_default()
            .to_owned(),
    }
}

/// What only the teacher can mend is told to the teacher, in the gradebook.
fn not_judged(error: &Error, language: Language) -> Markup {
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
        p.verdict.(class) { b { (tr!(language, "Not judged", "채점 불가")) } }
        h2 { (prose(&cause)) }
        p { (prose(&help)) }
    }
}

fn judged(
    grade: &Grade,
    outcome: &Outcome,
    problem: &Problem,
    with_fix: bool,
    language: Language,
) -> Markup {
    let (report, source) = (&outcome.report, with_line_feeds(&outcome.source.text()));
    let (passed, total) = (report.passed(), problem.cases.len());
    let inputs = plural(total, "input");
    let score = tr!(
        language,
        "{passed} of {inputs} passed",
        "입력 {total}개 중 {passed}개 통과"
    );
    html! {
        p.verdict.accepted[report.is_accepted()].failed[!report.is_accepted()] {
            b { (report.verdict.code()) " " (report.verdict.words(language)) } " " (score)
        }
        @if let Some(note) = inputs_left_out(report.cases.len(), problem, language) {
            p.quiet { (prose(&note)) }
        }
        @if let Some(finding) = &report.finding {
            (cause(finding, &quoted_lines(&grade.best.file, report, finding), language))
        }
        h2 { (tr!(language, "Your code", "제출한 코드")) }
        (code(&source, &grade.hints, language))
        @if let Some(proof) = grade.hints.proof.as_ref().filter(|_| with_fix) {
            h2 { (tr!(language, "The change", "고칠 내용")) }
            (change(&source, &with_line_feeds(&proof.fixed_source)))
        }
    }
}

fn cause(finding: &Finding, quoted: &[String], language: Language) -> Markup {
    let quoted = Vec::from_iter(quoted.iter().map(|line| harmless(line)));
    html! {
        h2 { (prose(finding.headline.get(language))) }
        // Any other help is a command, and the student may not have byeol.
        @if let Help::Words(help) = &finding.help {
            p { (prose(help.get(language))) }
        }
        @if !quoted.is_empty() {
            (panel(html! { (quoted.join("\n")) }))
        }
        @if let (Some(excerpt), Some(input)) = (&finding.pictures, &finding.input) {
            (pictures(excerpt, input.get(language), language))
        }
    }
}

fn pictures(excerpt: &Excerpt, input: &str, language: Language) -> Markup {
    type Side = fn(&ExcerptRow) -> &Option<Piece>;
    let sides: [(String, Side); 2] = [
        (tr!(language, "Your output", "내 출력"), |row| &row.yours),
        (tr!(language, "The answer", "정답"), |row| &row.expected),
    ];
    let lead = if excerpt.first_column > 0 { "…" } else { "" };
    let line = |row: &ExcerptRow, side: Side| match side(row) {
        Some(piece) => numbered(row.row + 1, "", html! { (lead) (cells(piece, &row.marks)) }),
        None => numbered(
            row.row + 1,
            "absent",
            html! { (tr!(language, "(no row)", "(줄 없음)")) },
        ),
    };
    let mut notes = vec![tr!(
        language,
        "The cells that differ are marked",
        "서로 다른 칸에 색을 칠했습니다"
    )];
    notes.extend(legend_of(excerpt, language));
    html! {
        div.pictures {
            @for (caption, side) in sides {
                figure {
                    figcaption { (caption) " (" (harmless(input)) ")" }
                    pre.panel.picture tabindex="0" {
                        @for row in &excerpt.rows { (line(row, side)) }
                    }
                }
            }
        }
        p.quiet { (notes.join(". ")) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Marked,
    Blank,
    Plain,
}

fn cells(piece: &Piece, marks: &[usize]) -> Markup {
    let cell = |(at, c): (usize, char)| match c {
        _ if marks.contains(&at) => (Cell::Marked, symbol(c)),
        ' ' => (Cell::Blank, symbol(c)),
        _ => (Cell::Plain, symbol(c)),
    };
    let cells = Vec::from_iter(piece.text.chars().enumerate().map(cell));
    html! {
        @for alike in cells.chunk_by(|one, next| one.0 == next.0) {
            @let text = harmless(&String::from_iter(alike.iter().map(|(_, shown)| shown)));
            @match alike[0].0 {
                Cell::Marked => mark { (text) },
                Cell::Blank => i { (text) },
                Cell::Plain => (text),
            }
        }
        @if piece.goes_on { "…" }
    }
}

fn code(source: &str, hints: &Hints, language: Language) -> Markup {
    let known = match &hints.proof {
        Some(proof) => proved(proof.lines, proof.inputs, true, language),
        None => observed(language),
    };
    let lines = html! {
        @for (number, line) in (1..).zip(source.lines()) {
            @let here = Vec::from_iter(hints.list.iter().filter(|hint| hint.line == number));
            @match here.first() {
                Some(first) => (numbered(number, "hinted", underlined(line, first))),
                None => (numbered(number, "", code_text(line))),
            }
            @for hint in here {
                span.hint {
                    b { (tr!(language, "Hint:", "힌트:")) } " " (prose(hint.message.get(language)))
                }
            }
        }
    };
    html! {
        (panel(lines))
        @if !hints.list.is_empty() { p { (prose(&known)) } }
    }
}

fn underlined(line: &str, hint: &Hint) -> Markup {
    let mut characters = line.chars();
    let mut take = |count| code_text(&characters.by_ref().take(count).collect::<String>());
    html! { (take(hint.column - 1)) mark { (take(hint.length)) } (take(usize::MAX)) }
}

fn change(before: &str, after: &str) -> Markup {
    let line = |Line { sign, number, text }: &Line| match sign {
        '-' => numbered("−", "removed", code_text(text)),
        '+' => numbered("+", "added", code_text(text)),
        _ => numbered(number.unwrap_or_default(), "", code_text(text)),
    };
    html! {
        @for hunk in diff::hunks(before, after) {
            (panel(html! { @for changed in &hunk.lines { (line(changed)) } }))
        }
    }
}
