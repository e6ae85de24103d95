//! Hints under a report: each a sentence, its line with the place underlined, and what is known.

use anstyle::Style;
use byeol_core::Language;

use super::diagnostic::LINE_COLUMNS;
use crate::hints::{Hint, Hints};
use crate::judge::Task;
use crate::problem::Case;
use crate::record::Record;
use crate::verdict::Whitespace;
use crate::view::colours::{BLUE, GREEN, RED};
use crate::view::diff::hunks;
use crate::view::symbols::harmless_code;
use crate::view::table::{BOLD, width};
use crate::words::{argument, harmless, plural, tr, wrapped};

/// Of a longer line, the part round the mistake is shown.
const SOURCE_COLUMNS: usize = 100;

/// With fewer, a change may fit them all by chance.
const FEW_INPUTS: usize = 6;

/// With the learner's `source`, a proved change is shown as a diff.
pub fn render(name: &str, hints: &Hints, source: Option<&str>, language: Language) -> String {
    let (margin, mut text) = (margin(&hints.list), list(name, &hints.list, language));
    let (label, note) = match &hints.proof {
        _ if hints.list.is_empty() => return text,
        Some(proof) => (
            tr!(language, "checked", "확인함"),
            proved(proof.lines, proof.inputs, source.is_some(), language),
        ),
        None => (tr!(language, "observed", "관찰함"), observed(language)),
    };
    let indent = margin + width(&label) + 5;
    text += &format!(
        "{BLUE}{:margin$} ={BLUE:#} {BOLD}{label}:{BOLD:#} {}\n",
        "",
        wrapped(&note, LINE_COLUMNS - indent, indent)
    );
    if let Some((proof, source)) = hints.proof.as_ref().zip(source) {
        text += &diff(name, source, &proof.fixed_source);
    }
    text
}

pub fn list(name: &str, hints: &[Hint], language: Language) -> String {
    // One mistake at two places is said once.
    let mistakes = hints.chunk_by(|one, other| one.message == other.message);
    mistakes
        .map(|places| one(name, places, margin(hints), language))
        .collect()
}

fn margin(hints: &[Hint]) -> usize {
    let widths = hints.iter().map(|hint| hint.line.to_string().len());
    widths.max().unwrap_or(0)
}

/// The command that shows the run which the hints speak of.
pub fn invitation(task: &Task, name: &str, record: &Record, language: Language) -> String {
    let mut command = format!("byeol trace {} {}", task.problem.argument(), argument(name));
    if task.problem.cases.len() > 1 {
        let Case { n, name, .. } = &record.case;
        command += &format!(
            " -n {}",
            n.map_or_else(|| argument(name), |n| n.to_string())
        );
    }
    command += match task.options.whitespace {
        Whitespace::Judge => "",
        Whitespace::Loose => " --whitespace loose",
        Whitespace::Exact => " --whitespace exact",
    };
    if task.options.classroom {
        command += " --classroom";
    }
    tr!(
        language,
        "\nTo watch your program draw it, type:\n  {BOLD}{command}{BOLD:#}\n",
        "\n내 프로그램이 그리는 과정을 보려면 이렇게 입력하세요:\n  {BOLD}{command}{BOLD:#}\n"
    )
}

pub fn observed(language: Language) -> String {
    tr!(
        language,
        "byeol saw this, but found no small change that makes every input pass",
        "눈에 띈 점만 알려 드립니다. 조금 고쳐서 모든 입력을 통과하는 방법은 찾지 못했습니다"
    )
}

pub fn proved(lines: usize, inputs: usize, shows_the_change: bool, language: Language) -> String {
    let changed = match lines {
        1 => tr!(language, "this line", "이 줄을"),
        _ => tr!(language, "these {lines} lines", "표시한 코드 {lines}줄을"),
    };
    let all = if inputs == 1 {
        "the input passes".to_owned()
    } else {
        format!("all {} pass", plural(inputs, "input"))
    };
    let passes = tr!(
        language,
        "with {changed} changed, {all}",
        "{changed} 고치면 입력 {inputs}개를 모두 통과합니다"
    );
    let passes = match inputs {
        2..FEW_INPUTS => tr!(
            language,
            "{passes}; that is all this problem has, so try other sizes too",
            "{passes}. 이 문제의 입력은 그것뿐이니 다른 크기도 직접 확인하세요"
        ),
        _ => passes,
    };
    match shows_the_change {
        true => passes,
        false => tr!(
            language,
            "{passes} (--fix shows the change)",
            "{passes} (고친 코드는 --fix)"
        ),
    }
}

fn one(name: &str, places: &[Hint], margin: usize, language: Language) -> String {
    let label = tr!(language, "hint", "힌트");
    let indent = width(&label) + 2;
    let head = format!(
        "\n{GREEN}{label}:{GREEN:#} {BOLD}{message}{BOLD:#}\n{BLUE}{:margin$}-->{BLUE:#} {name}:{line}\n",
        "",
        message = wrapped(
            places[0].message.get(language),
            LINE_COLUMNS - indent,
            indent
        ),
        name = harmless(name),
        line = places[0].line,
    );
    places
        .iter()
        .fold(head, |text, hint| text + &underlined(hint, margin))
}

fn underlined(hint: &Hint, margin: usize) -> String {
    let shown = |skip: usize, take: usize| {
        harmless(
            &hint
                .line_text
                .chars()
                .skip(skip)
                .take(take)
                .collect::<String>()
                .replace('\t', "    "),
        )
    };
    let (start, skipped) = (
        hint.column - 1,
        (hint.column + hint.length.min(SOURCE_COLUMNS / 2)).saturating_sub(SOURCE_COLUMNS),
    );
    let lead = if skipped > 0 { "…" } else { "" };
    let (before, marked) = (
        width(lead) + width(&shown(skipped, start - skipped)),
        width(&shown(start, hint.length.min(SOURCE_COLUMNS / 2))),
    );
    format!(
        "{BLUE}{line:>margin$} |{BLUE:#} {lead}{code}\n{BLUE}{:margin$} |{BLUE:#} {:before$}{RED}{carets}{RED:#}\n",
        "",
        "",
        line = hint.line,
        code = shown(skipped, SOURCE_COLUMNS).trim_end(),
        carets = "^".repeat(marked.max(1)),
    )
}

fn diff(name: &str, before: &str, after: &str) -> String {
    let name = harmless(name);
    let mut text = format!("\n{BOLD}--- {name}\n+++ {name}{BOLD:#}\n");
    for hunk in hunks(before, after) {
        text += &format!("{BLUE}{}{BLUE:#}\n", hunk.header);
        for line in hunk.lines {
            let style = match line.sign {
                '-' => RED,
                '+' => GREEN,
                _ => Style::new(),
            };
            text += &format!(
                "{style}{}{}{style:#}\n",
                line.sign,
                harmless_code(&line.text)
            );
        }
    }
    text
}
