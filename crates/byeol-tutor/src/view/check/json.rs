//! `--json`. Keys and codes are a contract; messages are for people.

use byeol_core::Language;
use serde_json::{Value, json};

use super::diagnostic::{help, quoted_lines};
use super::entry::Entry;
use crate::findings::Finding;
use crate::hints::{Hint, Hints};
use crate::judge::{CaseResult, Report};
use crate::problem::Problem;
use crate::words::harmless;

/// `with_fix` adds each submission's `fixed_source`.
pub fn of(problem: &Problem, entries: &[Entry], with_fix: bool, language: Language) -> Value {
    let submission = |Entry {
                          name,
                          report,
                          hints,
                      }: &Entry| {
        let mut value = match report {
            Ok(report) => json!({
                "source": name,
                "verdict": report.verdict.code(),
                "failed_n": report.first_failure().and_then(|case| case.n),
                "findings": Vec::from_iter(report.finding.iter().map(|one| finding(name, one, report, language))),
                "cases": Vec::from_iter(report.cases.iter().map(case)),
            }),
            Err(error) => json!({
                "source": name,
                "verdict": null,
                "failed_n": null,
                "findings": [],
                "cases": [],
                "error": error.wording(language).0,
            }),
        };
        value["hints"] = hint_list(hints, language);
        value["inputs_checked"] = json!(hints.proof.as_ref().map(|proof| proof.inputs));
        if with_fix {
            value["fixed_source"] = json!(hints.proof.as_ref().map(|proof| &proof.fixed_source));
        }
        value
    };
    let id = problem
        .pattern
        .map_or_else(|| json!(problem.name), crate::view::id_or_name);
    json!({ "problem": id, "submissions": Vec::from_iter(entries.iter().map(submission)) })
}

pub fn hint_list(hints: &Hints, language: Language) -> Value {
    let one = |hint: &Hint| {
        json!({
            "line": hint.line,
            "column": hint.column,
            "code": hint.code,
            "message": hint.message.get(language),
            "proved": hints.proof.is_some(),
        })
    };
    hints.list.iter().map(one).collect()
}

fn finding(name: &str, finding: &Finding, report: &Report, language: Language) -> Value {
    let place = finding.excerpt.as_ref().map(|excerpt| excerpt.place);
    // Without the quoted lines, a message such as "it does not compile" says too little.
    let mut lines = vec![finding.headline.get(language).to_owned()];
    lines.extend(
        quoted_lines(name, report, finding)
            .iter()
            .map(|line| harmless(line)),
    );
    json!({
        "code": finding.code,
        "message": lines.join("\n"),
        "help": help(finding, &report.problem, language),
        "row": place.map(|place| place.row + 1),
        "column": place.map(|place| place.column + 1),
        "n": finding.n,
    })
}

fn case(case: &CaseResult) -> Value {
    json!({
        "name": case.name,
        "n": case.n,
        "verdict": case.verdict.code(),
        "cpu_ms": case.usage.map(|usage| usage.cpu.as_millis() as u64),
        "wall_ms": case.usage.map(|usage| usage.wall.as_millis() as u64),
        "memory_kib": case.usage.map(|usage| usage.memory_kib).filter(|&kib| kib > 0),
    })
}
