//! A finding laid out as rustc lays out an error: a headline, the place, the evidence, one help.

use byeol_core::Language;
use unicode_width::UnicodeWidthChar;

use crate::findings::{Excerpt, Finding, Help, Piece};
use crate::judge::Report;
use crate::view::colours::{BLUE, RED};
use crate::view::symbols::{legend, symbol};
use crate::view::table::{BOLD, width};
use crate::words::{harmless, shortened, tr, wrapped};

pub(super) const LINE_COLUMNS: usize = 80;
const SIDE_COLUMNS: usize = 30;

/// A finding's help, with any action worded as a command.
pub fn help(finding: &Finding, problem: &str, language: Language) -> String {
    match &finding.help {
        Help::Words(words) => words.get(language).to_owned(),
        Help::SeeAnswer { n } => tr!(
            language,
            "`byeol print {problem} {n}` shows the answer, and `byeol explain {problem} {n}` how it is built",
            "정답은 `byeol print {problem} {n}`, 만드는 과정은 `byeol explain {problem} {n}` 명령으로 볼 수 있습니다"
        ),
    }
}

/// The lines that a finding quotes, with the learner's own name for the file.
pub fn quoted_lines(name: &str, report: &Report, finding: &Finding) -> Vec<String> {
    let quoted = finding.complaint.quoted.iter();
    quoted
        .map(|line| with_own_name(line, name, report))
        .collect()
}

pub fn with_own_name(line: &str, name: &str, report: &Report) -> String {
    let own = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let line = line.replace('\t', "    ");
    let Some(built_as) = &report.built_as else {
        return line;
    };
    let mut pieces = line.split(built_as.as_str());
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, rest| {
        let is_longer_name = rest.starts_with(char::is_alphanumeric);
        text + if is_longer_name { built_as } else { own } + rest
    })
}

pub fn render(name: &str, report: &Report, finding: &Finding, language: Language) -> String {
    let (verdict, headline) = (report.verdict, finding.headline.get(language));
    let help = help(finding, &report.problem, language);
    let last_row = finding
        .excerpt
        .as_ref()
        .and_then(|excerpt| excerpt.rows.last());
    let margin = last_row.map_or(1, |last| (last.row + 1).to_string().len());
    let gutter = |label: &str, sign: &str| format!("{BLUE}{label:>margin$} {sign}{BLUE:#}");

    let (code, words) = (verdict.code(), verdict.words(language));
    let mut lines = vec![
        format!("{RED}{code} {words} [{}]{RED:#}", finding.code),
        format!("{BOLD}{}{BOLD:#}", wrapped(headline, LINE_COLUMNS, 0)),
        format!(
            "{BLUE}{:margin$}-->{BLUE:#} {}",
            "",
            location(name, finding, language)
        ),
    ];
    for line in quoted_lines(name, report, finding) {
        lines.push(format!(
            "{} {}",
            gutter("", "|"),
            shortened(&line, 2 * LINE_COLUMNS - 8)
        ));
    }
    let mut notes = Vec::new();
    if let Some(excerpt) = &finding.excerpt {
        let body = side_by_side(excerpt, language);
        let shown: String = body.iter().map(|(_, line)| line.as_str()).collect();
        notes
            .extend(legend(&shown, language).map(|legend| (tr!(language, "note", "참고"), legend)));
        lines.extend(body.iter().map(|(label, line)| {
            format!("{} {line}", gutter(label, "|"))
                .trim_end()
                .to_owned()
        }));
    }
    notes.push((tr!(language, "help", "도움말"), help));
    for (label, text) in notes {
        let indent = margin + width(&label) + 5;
        lines.push(format!(
            "{} {BOLD}{label}:{BOLD:#} {}",
            gutter("", "="),
            wrapped(&text, LINE_COLUMNS - indent, indent)
        ));
    }
    lines.join("\n") + "\n"
}

fn location(name: &str, finding: &Finding, language: Language) -> String {
    let mut parts = vec![if name.len() > 200 {
        shortened(name, 60)
    } else {
        harmless(name)
    }];
    parts.extend(
        finding
            .input
            .as_ref()
            .map(|input| input.get(language).to_owned()),
    );
    if let Some(excerpt) = &finding.excerpt {
        let (row, column) = (excerpt.place.row + 1, excerpt.place.column + 1);
        parts.push(tr!(
            language,
            "row {row}, column {column}",
            "출력 {row}번째 줄 {column}번째 칸"
        ));
    }
    parts.join(", ")
}

/// Each line with the row number that goes in its margin.
fn side_by_side(excerpt: &Excerpt, language: Language) -> Vec<(String, String)> {
    let lead = if excerpt.first_column > 0 { "…" } else { "" };
    let side = |piece: &Option<Piece>| match piece {
        Some(piece) => format!(
            "{lead}{}",
            visible(piece, excerpt.place.column - excerpt.first_column)
        ),
        None => tr!(language, "(no row)", "(줄 없음)"),
    };
    let mut pairs = vec![(
        String::new(),
        tr!(language, "yours", "내 출력"),
        tr!(language, "expected", "정답"),
    )];
    for row in &excerpt.rows {
        pairs.push((
            (row.row + 1).to_string(),
            side(&row.yours),
            side(&row.expected),
        ));
        if row.row == excerpt.place.row {
            let caret = |piece: &Option<Piece>| {
                let cells = piece
                    .iter()
                    .flat_map(|piece| piece.text.chars())
                    .chain(std::iter::repeat(' '));
                let before: String = cells
                    .take(excerpt.place.column - excerpt.first_column)
                    .map(symbol)
                    .collect();
                format!("{}{RED}^{RED:#}", " ".repeat(width(lead) + width(&before)))
            };
            pairs.push((String::new(), caret(&row.yours), caret(&row.expected)));
        }
    }
    let left = pairs
        .iter()
        .map(|(_, yours, _)| width(yours))
        .max()
        .unwrap_or(0)
        + 3;
    let line = |(label, yours, expected): (String, String, String)| {
        (
            label,
            format!("{yours}{}{expected}", " ".repeat(left - width(&yours))),
        )
    };
    pairs.into_iter().map(line).collect()
}

/// Wide characters are cut off sooner, but never before the one at `marked`.
fn visible(piece: &Piece, marked: usize) -> String {
    let (mut shown, mut columns) = (String::new(), 0);
    for (at, symbol) in piece.text.chars().map(symbol).enumerate() {
        columns += symbol.width().unwrap_or(1);
        if columns > SIDE_COLUMNS && at > marked {
            return shown + "…";
        }
        shown.push(symbol);
    }
    if piece.goes_on { shown + "…" } else { shown }
}
