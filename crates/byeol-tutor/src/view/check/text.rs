//! The results for people: one solution in full, or a table of many.

use anstyle::AnsiColor;
use byeol_core::Language;

use super::diagnostic;
use super::entry::Entry;
use crate::judge::{CaseResult, Report};
use crate::verdict::{Limits, Usage, Verdict};
use crate::view::table::{Align, BOLD, Table};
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
        [only] => format!("{verdict}: {name}, N = {}\n", only.name),
        _ => tr!(
            language,
            "{verdict}: {name}, all {inputs}\n",
            "{verdict}: {name}, 입력 {count}개 모두 통과\n"
        ),
    }
}

fn cases(report: &Report, limits: Limits, each_case: bool, language: Language) -> Table<4> {
    let mut table = Table::new([
        ("N".to_owned(), Align::Right),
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
        } else {
            (first.name.clone(), "")
        };
        let usage = peak(group);
        table.push([
            sizes,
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

pub fn summary(entries: &[Entry], problem: &str, language: Language) -> String {
    let mut table = Table::new([
        (tr!(language, "File", "파일"), Align::Left),
        (tr!(language, "Verdict", "결과"), Align::Left),
        ("N".to_owned(), Align::Right),
        (tr!(language, "CPU ms", "시간 ms"), Align::Right),
        (tr!(language, "MiB", "메모리 MiB"), Align::Right),
        (tr!(language, "Finding", "원인"), Align::Left),
    ]);
    let dash = || "-".to_owned();
    for (name, entry) in entries {
        table.push(match entry {
            Ok(report) => {
                let usage = (!report.cases.is_empty()).then(|| peak(&report.cases));
                let verdict = report.verdict;
                [
                    harmless(name),
                    if language == Language::Korean {
                        in_words(verdict, language)
                    } else {
                        coloured(verdict, verdict.code())
                    },
                    report
                        .first_failure()
                        .map_or_else(dash, |case| case.name.clone()),
                    usage.map_or_else(dash, |usage| usage.cpu.as_millis().to_string()),
                    usage.map_or_else(dash, memory),
                    report
                        .finding
                        .as_ref()
                        .map(|finding| {
                            format!("{}: {}", finding.code, finding.headline.get(language))
                        })
                        .unwrap_or_default(),
                ]
            }
            Err(error) => [
                harmless(name),
                tr!(language, "not run", "채점 불가"),
                dash(),
                dash(),
                dash(),
                error.wording(language).0,
            ],
        });
    }
    let is_accepted = |(_, entry): &&Entry| entry.as_ref().is_ok_and(Report::is_accepted);
    let (accepted, count) = (entries.iter().filter(is_accepted).count(), entries.len());
    let mut total = tr!(
        language,
        "{accepted} of {count} accepted.",
        "{count}개 중 {accepted}개가 맞았습니다."
    );
    if accepted < count {
        total += &tr!(
            language,
            " For the whole diagnosis of one: byeol check {problem} FILE",
            " 하나를 자세히 보려면: byeol check {problem} FILE"
        );
    }
    format!("{table}\n{total}\n")
}

fn peak(cases: &[CaseResult]) -> Usage {
    cases
        .iter()
        .filter_map(|case| case.usage)
        .fold(Usage::default(), Usage::max)
}

fn memory(usage: Usage) -> String {
    if usage.memory_kib == 0 {
        "?".to_owned()
    } else {
        mebibytes(usage.memory_kib)
    }
}

fn in_words(verdict: Verdict, language: Language) -> String {
    coloured(
        verdict,
        &format!("{} {}", verdict.code(), verdict.words(language)),
    )
}

fn coloured(verdict: Verdict, text: &str) -> String {
    let colour = if verdict == Verdict::Accepted {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    let style = BOLD.fg_color(Some(colour.into()));
    format!("{style}{text}{style:#}")
}
