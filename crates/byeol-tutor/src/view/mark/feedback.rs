//! One offline page to hand back to a student. It has no script, and may load nothing.

use byeol_core::Language;

use super::gradebook::inputs_left_out;
use crate::class::{Grade, Outcome};
use crate::encoding::with_line_feeds;
use crate::findings::{Excerpt, ExcerptRow, Finding, Help, Piece};
use crate::hints::{Hint, Hints};
use crate::problem::Problem;
use crate::view::check::diagnostic::{legend_of, quoted_lines, symbol};
use crate::view::check::hints::observed;
use crate::view::diff::{self, Hunk, Line};
use crate::words::{harmless, plural, tr};

const STYLE: &str = include_str!("feedback.css");

/// How a page of this name starts. A file that starts so is byeol's, and no copy of the teacher's.
pub fn signature(page_name: &str) -> String {
    format!(
        "<!doctype html>\n<!-- byeol feedback: {} -->\n",
        escaped(page_name)
    )
}

pub fn page(
    page_name: &str,
    grade: &Grade,
    problem: &Problem,
    with_fix: bool,
    language: Language,
) -> String {
    let (student, file) = (escaped(&grade.student), escaped(&grade.best.file));
    let title = escaped(&match problem.pattern {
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
    });
    let body = match &grade.best.outcome {
        Ok(outcome) => judged(grade, outcome, problem, with_fix, language),
        Err(error) => {
            let (cause, help) = error.wording(language);
            let verdict = tr!(language, "Not judged", "채점 불가");
            format!(
                "<p class=\"verdict failed\"><b>{verdict}</b></p>\n<h2>{}</h2>\n<p>{}</p>\n",
                prose(&cause),
                prose(&help)
            )
        }
    };
    let about = if file.is_empty() {
        title.clone()
    } else {
        format!("{title} · {file}")
    };
    format!(
        "{signature}<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{student} · {title}</title>\n<style>\n{STYLE}</style>\n\
         <main>\n<h1>{student}</h1>\n<p class=\"quiet\">{about}</p>\n{body}</main>\n</html>\n",
        signature = signature(page_name),
        tag = tr!(language, "en", "ko"),
    )
}

fn judged(
    grade: &Grade,
    outcome: &Outcome,
    problem: &Problem,
    with_fix: bool,
    language: Language,
) -> String {
    let (report, source) = (&outcome.report, with_line_feeds(&outcome.source.text()));
    let (passed, total, inputs) = (
        report.passed(),
        problem.cases.len(),
        plural(problem.cases.len(), "input"),
    );
    let mut html = format!(
        "<p class=\"verdict {}\"><b>{} {}</b> {}</p>\n",
        if report.is_accepted() {
            "accepted"
        } else {
            "failed"
        },
        report.verdict.code(),
        report.verdict.words(language),
        tr!(
            language,
            "{passed} of {inputs} passed",
            "입력 {total}개 중 {passed}개 통과"
        ),
    );
    if let Some(note) = inputs_left_out(report.cases.len(), problem, language) {
        html += &format!("<p class=\"quiet\">{}</p>\n", prose(&note));
    }
    if let Some(finding) = &report.finding {
        html += &cause(
            finding,
            &quoted_lines(&grade.best.file, report, finding),
            language,
        );
    }
    html += &format!(
        "<h2>{}</h2>\n{}",
        tr!(language, "Your code", "제출한 코드"),
        code(&source, &grade.hints, language)
    );
    if let Some(proof) = grade.hints.proof.as_ref().filter(|_| with_fix) {
        html += &format!(
            "<h2>{}</h2>\n{}",
            tr!(language, "The change", "고칠 내용"),
            change(&source, &with_line_feeds(&proof.fixed_source))
        );
    }
    html
}

fn cause(finding: &Finding, quoted: &[String], language: Language) -> String {
    let mut html = format!("<h2>{}</h2>\n", prose(finding.headline.get(language)));
    // Any other help is a command, and the student may not have byeol.
    if let Help::Words(help) = &finding.help {
        html += &format!("<p>{}</p>\n", prose(help.get(language)));
    }
    if !quoted.is_empty() {
        let lines: Vec<_> = quoted.iter().map(|line| escaped(line)).collect();
        html += &format!(
            "<pre class=\"panel\" tabindex=\"0\">{}</pre>\n",
            lines.join("\n")
        );
    }
    if let (Some(excerpt), Some(input)) = (&finding.pictures, &finding.input) {
        html += &pictures(excerpt, input.get(language), language);
    }
    html
}

fn pictures(excerpt: &Excerpt, input: &str, language: Language) -> String {
    type Side = fn(&ExcerptRow) -> &Option<Piece>;
    let sides: [(String, Side); 2] = [
        (tr!(language, "Your output", "내 출력"), |row| &row.yours),
        (tr!(language, "The answer", "정답"), |row| &row.expected),
    ];
    let (input, lead) = (
        escaped(input),
        if excerpt.first_column > 0 { "…" } else { "" },
    );
    let figures = sides.map(|(caption, side)| {
        let row = |row: &ExcerptRow| match side(row) {
            Some(piece) => numbered(
                row.row + 1,
                "",
                &format!("{lead}{}", cells(piece, &row.marks)),
            ),
            None => numbered(
                row.row + 1,
                "absent",
                &tr!(language, "(no row)", "(줄 없음)"),
            ),
        };
        let rows: String = excerpt.rows.iter().map(row).collect();
        format!(
            "<figure><figcaption>{caption} ({input})</figcaption>\
 <pre class=\"panel picture\" tabindex=\"0\">{rows}</pre></figure>"
        )
    });
    let mut notes = vec![tr!(
        language,
        "The cells that differ are marked",
        "서로 다른 칸에 색을 칠했습니다"
    )];
    notes.extend(legend_of(excerpt, language));
    format!(
        "<div class=\"pictures\">{}</div>\n<p class=\"quiet\">{}</p>\n",
        figures.concat(),
        notes.join(". ")
    )
}

fn cells(piece: &Piece, marks: &[usize]) -> String {
    let cell = |(at, c): (usize, char)| {
        let shown = escaped(&symbol(c).to_string());
        match (marks.contains(&at), c) {
            (true, _) => format!("<mark>{shown}</mark>"),
            (false, ' ') => format!("<i>{shown}</i>"),
            (false, _) => shown,
        }
    };
    let cells: String = piece.text.chars().enumerate().map(cell).collect();
    cells.replace("</i><i>", "").replace("</mark><mark>", "")
        + if piece.goes_on { "…" } else { "" }
}

fn code(source: &str, hints: &Hints, language: Language) -> String {
    let mut html = String::from("<pre class=\"panel\" tabindex=\"0\">");
    for (number, line) in (1..).zip(source.lines()) {
        let here: Vec<&Hint> = hints
            .list
            .iter()
            .filter(|hint| hint.line == number)
            .collect();
        html += &match here.first() {
            Some(first) => numbered(number, "hinted", &underlined(line, first)),
            None => numbered(number, "", &escaped_code(line)),
        };
        for hint in here {
            html += &format!(
                "<span class=\"hint\"><b>{}</b> {}</span>",
                tr!(language, "Hint:", "힌트:"),
                prose(hint.message.get(language))
            );
        }
    }
    html += "</pre>\n";
    let known = match &hints.proof {
        _ if hints.list.is_empty() => return html,
        Some(proof) => crate::view::check::hints::proved(proof.lines, proof.inputs, true, language),
        None => observed(language),
    };
    html + &format!("<p>{}</p>\n", prose(&known))
}

fn underlined(line: &str, hint: &Hint) -> String {
    let mut characters = line.chars();
    let mut take = |count| escaped_code(&characters.by_ref().take(count).collect::<String>());
    format!(
        "{}<mark>{}</mark>{}",
        take(hint.column - 1),
        take(hint.length),
        take(usize::MAX)
    )
}

fn change(before: &str, after: &str) -> String {
    let line = |Line { sign, number, text }: &Line| match sign {
        '-' => numbered("−", "removed", &escaped_code(text)),
        '+' => numbered("+", "added", &escaped_code(text)),
        _ => numbered(number.unwrap_or_default(), "", &escaped_code(text)),
    };
    let hunk = |hunk: &Hunk| {
        let lines: String = hunk.lines.iter().map(line).collect();
        format!("<pre class=\"panel\" tabindex=\"0\">{lines}</pre>\n")
    };
    diff::hunks(before, after).iter().map(hunk).collect()
}

fn numbered(label: impl std::fmt::Display, class: &str, html: &str) -> String {
    format!("<span class=\"line {class}\" data-label=\"{label}\">{html}\n</span>")
}

/// A message as a sentence, with what stands between backticks as code.
fn prose(message: &str) -> String {
    let mut characters = message.chars();
    let capital = characters.next().map(|first| first.to_ascii_uppercase());
    let is_a_name = ["scanf", "byeol", "i "]
        .iter()
        .any(|name| message.starts_with(name));
    let sentence: String = if is_a_name {
        message.to_owned()
    } else {
        capital.into_iter().chain(characters).collect()
    };
    let piece = |(at, piece): (usize, &str)| match at % 2 {
        0 => escaped(piece),
        _ => format!("<code>{}</code>", escaped(piece)),
    };
    sentence.split('`').enumerate().map(piece).collect()
}

fn escaped_code(line: &str) -> String {
    line.split('\t').map(escaped).collect::<Vec<_>>().join("\t")
}

fn escaped(text: &str) -> String {
    harmless(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
