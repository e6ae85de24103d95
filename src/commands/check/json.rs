//! `--json`. Keys and codes are a contract; messages are for people.

use serde_json::{Value, json};

use super::Entry;
use super::flags::Options;
use super::submission::Case;
use crate::verdict::Finding;
use crate::words::harmless;

pub fn of(entries: &[Entry], options: &Options) -> Value {
    let finding = |finding: &Finding| {
        let (message, help) = finding.wording(options.language);
        let place = finding.excerpt.as_ref().map(|excerpt| excerpt.place);
        // Without the report's own lines, a message such as "it does not compile" says too little.
        let report = finding
            .report
            .iter()
            .map(|line| harmless(&line.replace('\t', "    ")));
        let message = [message]
            .into_iter()
            .chain(report)
            .collect::<Vec<_>>()
            .join("\n");
        json!({
            "code": finding.cause.code(),
            "message": message,
            "help": help,
            "row": place.map(|place| place.row + 1),
            "column": place.map(|place| place.column + 1),
        })
    };
    let submissions = entries.iter().map(|(source, entry)| match entry {
        Ok(submission) => json!({
            "source": source,
            "verdict": submission.verdict.code(),
            "failed_n": submission.failed_n(),
            "findings": submission.finding.iter().map(finding).collect::<Vec<_>>(),
            "cases": submission.cases.iter().map(case).collect::<Vec<_>>(),
        }),
        Err(error) => json!({
            "source": source,
            "verdict": null,
            "failed_n": null,
            "findings": [],
            "cases": [],
            "error": error.wording(options.language).0,
        }),
    });
    json!({ "problem": options.pattern.id(), "submissions": submissions.collect::<Vec<_>>() })
}

fn case(case: &Case) -> Value {
    json!({
        "n": case.n,
        "verdict": case.verdict.code(),
        "cpu_ms": case.usage.map(|usage| usage.cpu.as_millis() as u64),
        "wall_ms": case.usage.map(|usage| usage.wall.as_millis() as u64),
        "memory_kib": case.usage.map(|usage| usage.memory_kib).filter(|&kib| kib > 0),
    })
}
