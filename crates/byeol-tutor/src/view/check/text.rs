//! One solution in full, for people.

use byeol_core::Language;

use super::diagnostic;
use crate::judge::{CaseResult, Progress, Report};
use crate::problem::case_label;
use crate::verdict::{Limits, Usage, Verdict};
use crate::view::colours::{GREEN, RED};
use crate::view::table::{Align, Table};
use crate::words::{harmless, mebibytes, plural, shortened, tr};

/// More cases than this, or than the few that leave room for a diagnostic, share their lines.
const MAX_CASES_LISTED: usize = 12;
const MAX_CASES_ABOVE_DIAGNOSTIC: usize = 3;

/// With `each_case`, every input gets its own line, however many there are.
pub fn in_full(name: &str, report: &Report, each_case: bool, language: Language) -> String {
    let mut text = String::new();
    if let (Some(limits), [_, ..]) = (report.limits, &report.cases[..]) {
        text = format!("{}\n", cases(report, limits, each_case, language));
    }
    if let Some(finding) = &report.finding {
        return text + &diagnostic::render(name, report, finding, language);
    }
    let (verdict, name) = (in_words(report.verdict, language), shortened(name, 60));
    let (count, inputs) = (report.cases.len(), plural(report.cases.len(), "input"));
    text + &match &report.cases[..] {
        [only] => format!(
            "{verdict}: {name}, {}\n",
            case_label(&only.name, only.n, language)
        ),
        _ => tr!(
            language,
            "{verdict}: {name}, all {inputs}\n",
            "{verdict}: {name}, 입력 {count}개 모두 통과\n"
        ),
    }
}

/// For a status line.
pub fn progress(name: &str, progress: &Progress, language: Language) -> String {
    let name = shortened(name.rsplit(['/', '\\']).next().unwrap_or(name), 40);
    match progress {
        Progress::Building => tr!(language, "{name}: building", "{name}: 채점 준비 중"),
        Progress::Searching => tr!(
            language,
            "{name}: looking for the line that is wrong",
            "{name}: 틀린 줄을 찾는 중"
        ),
        Progress::Running { case, index, count } => {
            let (input, place) = (case.label(language), index + 1);
            tr!(
                language,
                "{name}: running {input} ({place} of {count})",
                "{name}: 채점 중 {input} ({place}/{count})"
            )
        }
    }
}

fn cases(report: &Report, limits: Limits, each_case: bool, language: Language) -> Table<4> {
    let is_numbered = report
        .cases
        .iter()
        .all(|case| is_named_by_n(&case.name, case.n));
    let mut table = Table::new([
        (
            if is_numbered {
                "N".to_owned()
            } else {
                tr!(language, "Input", "입력")
            },
            Align::Right,
        ),
        (tr!(language, "Verdict", "결과"), Align::Left),
        (tr!(language, "CPU time", "CPU 시간"), Align::Right),
        (tr!(language, "Peak memory", "최대 메모리"), Align::Right),
    ]);
    let room = if report.finding.is_some() {
        MAX_CASES_ABOVE_DIAGNOSTIC
    } else {
        MAX_CASES_LISTED
    };
    let folds = !each_case && report.cases.len() > room;
    for group in report
        .cases
        .chunk_by(|one, next| folds && one.verdict == next.verdict)
    {
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let (sizes, at_most) = if group.len() > 1 {
            (format!("{}..{}", first.name, last.name), "<= ")
        } else if first.name.is_empty() {
            ("-".to_owned(), "")
        } else {
            (first.name.clone(), "")
        };
        let usage = peak(group);
        table.push([
            harmless(&sizes),
            coloured(first.verdict, first.verdict.code()),
            format!(
                "{at_most}{} / {} ms",
                usage.cpu.as_millis(),
                limits.cpu.as_millis()
            ),
            format!(
                "{at_most}{} / {} MiB",
                memory(usage),
                mebibytes(limits.memory_kib)
            ),
        ]);
    }
    table
}

pub(super) fn is_named_by_n(name: &str, n: Option<u64>) -> bool {
    n.is_some_and(|n| name == n.to_string())
}

pub(super) fn peak(cases: &[CaseResult]) -> Usage {
    cases
        .iter()
        .filter_map(|case| case.usage)
        .fold(Usage::default(), Usage::max)
}

pub(super) fn memory(usage: Usage) -> String {
    if usage.memory_kib == 0 {
        "?".to_owned()
    } else {
        mebibytes(usage.memory_kib)
    }
}

pub(in crate::view) fn in_words(verdict: Verdict, language: Language) -> String {
    coloured(
        verdict,
        &format!("{} {}", verdict.code(), verdict.words(language)),
    )
}

pub(in crate::view) fn coloured(verdict: Verdict, text: &str) -> String {
    let style = if verdict == Verdict::Accepted {
        GREEN
    } else {
        RED
    };
    format!("{style}{text}{style:#}")
}
