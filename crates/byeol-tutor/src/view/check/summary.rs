//! Many solutions as one table, whose rows can be printed as they finish.

use byeol_core::Language;

use super::entry::Entry;
use super::text::{coloured, in_words, is_named_by_n, memory, peak};
use crate::problem::Problem;
use crate::verdict::Verdict;
use crate::view::table::{Align, Columns, width};
use crate::words::{harmless, tr};

pub struct Summary<'a> {
    problem: &'a Problem,
    headings: [String; 6],
    columns: Columns<6>,
    language: Language,
}

impl<'a> Summary<'a> {
    pub fn new<'n>(
        problem: &'a Problem,
        names: impl Iterator<Item = &'n str>,
        language: Language,
    ) -> Self {
        let is_numbered = problem
            .cases
            .iter()
            .all(|case| is_named_by_n(&case.name, case.n));
        let headings = [
            tr!(language, "File", "파일"),
            tr!(language, "Verdict", "결과"),
            if is_numbered {
                "N".to_owned()
            } else {
                tr!(language, "Input", "입력")
            },
            tr!(language, "CPU ms", "시간 ms"),
            tr!(language, "MiB", "메모리 MiB"),
            tr!(language, "Finding", "원인"),
        ];
        let widest = [
            names.map(|name| width(&harmless(name))).max().unwrap_or(0),
            width(&verdict(Verdict::PresentationError, language)),
            problem
                .cases
                .iter()
                .map(|case| width(&case.name))
                .max()
                .unwrap_or(0),
            0,
            "256.0".len(),
            0,
        ];
        let columns = Columns {
            aligns: [
                Align::Left,
                Align::Left,
                Align::Right,
                Align::Right,
                Align::Right,
                Align::Left,
            ],
            widths: std::array::from_fn(|column| widest[column].max(width(&headings[column]))),
        };
        Summary {
            problem,
            headings,
            columns,
            language,
        }
    }

    pub fn heading(&self) -> String {
        self.columns.heading(&self.headings)
    }

    pub fn row(&self, Entry { name, report, .. }: &Entry) -> String {
        let (language, dash) = (self.language, || "-".to_owned());
        self.columns.row(&match report {
            Ok(report) => {
                let usage = (!report.cases.is_empty()).then(|| peak(&report.cases));
                let finding = report.finding.as_ref();
                [
                    harmless(name),
                    verdict(report.verdict, language),
                    report
                        .first_failure()
                        .filter(|case| !case.name.is_empty())
                        .map_or_else(dash, |case| harmless(&case.name)),
                    usage.map_or_else(dash, |usage| usage.cpu.as_millis().to_string()),
                    usage.map_or_else(dash, memory),
                    finding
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
        })
    }

    pub fn total(&self, entries: &[Entry]) -> String {
        let (language, problem, count) = (self.language, self.problem.argument(), entries.len());
        let accepted = entries
            .iter()
            .flat_map(|entry| &entry.report)
            .filter(|report| report.is_accepted())
            .count();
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
        format!("\n{total}\n")
    }
}

fn verdict(verdict: Verdict, language: Language) -> String {
    match language {
        Language::Korean => in_words(verdict, language),
        _ => coloured(verdict, verdict.code()),
    }
}
