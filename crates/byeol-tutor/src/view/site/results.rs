//! A report, its hints, and a single run.

use serde_json::{Value, json};
use similar::{ChangeTag, TextDiff};

use super::pictures::Pictures;
use super::problem::start_of;
use crate::findings::{Finding, Help};
use crate::hints::{Hints, Proof};
use crate::judge::Report;
use crate::problem::{Case, lines};
use crate::verdict::{Run, Verdict};
use crate::view::check::hints::{observed, proved};
use crate::words::{Words, harmless};

/// Lines that stay as they are, before and after each change.
const DIFF_CONTEXT: usize = 2;

/// `shown` is the case that the finding speaks of, with what the solution printed for it.
pub fn report(report: &Report, shown: Option<(&Case, &[u8])>) -> Value {
    let passed = report
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::Accepted);
    json!({
        "verdict": verdict(report.verdict),
        "passed": passed.count(),
        "finding": report.finding.as_ref().map(|one| finding(one, shown)),
    })
}

fn verdict(verdict: Verdict) -> Value {
    json!({ "code": verdict.code(), "words": Words::new(|language| verdict.words(language)) })
}

fn finding(finding: &Finding, shown: Option<(&Case, &[u8])>) -> Value {
    let place = finding.excerpt.as_ref().map(|excerpt| excerpt.place);
    let pictures = place
        .zip(shown)
        .map(|(place, (case, output))| Pictures::new(&case.answer, output, place));
    let quoted = finding
        .quoted
        .iter()
        .map(|line| harmless(&line.replace('\t', "    ")));
    json!({
        "code": finding.code,
        "headline": finding.headline,
        // The page always offers the answer and its lesson.
        "help": match &finding.help {
            Help::Words(words) => Some(words),
            Help::SeeAnswer { .. } => None,
        },
        "input": finding.input,
        "n": finding.n,
        "place": place,
        "pictures": pictures,
        "quoted": Vec::from_iter(quoted),
    })
}

pub fn hints(hints: &Hints, source: &str) -> Value {
    let proof = |proof: &Proof| {
        json!({
            "words": Words::new(|language| proved(proof.lines, proof.inputs, true, language)),
            "fixedSource": proof.fixed_source,
            "diff": diff(source, &proof.fixed_source),
        })
    };
    json!({ "list": hints.list, "observed": Words::new(observed), "proof": hints.proof.as_ref().map(proof) })
}

/// Groups of lines. A line that is added has no number.
fn diff(before: &str, after: &str) -> Value {
    let diff = TextDiff::from_lines(before, after);
    let line = |change: similar::Change<&str>| {
        json!({
            "sign": match change.tag() {
                ChangeTag::Delete => "-",
                ChangeTag::Insert => "+",
                ChangeTag::Equal => " ",
            },
            "number": change.old_index().map(|index| index + 1),
            "text": change.value().trim_end_matches(['\r', '\n']),
        })
    };
    let groups = diff.grouped_ops(DIFF_CONTEXT);
    let group = |steps: &Vec<_>| {
        Value::from_iter(
            steps
                .iter()
                .flat_map(|step| diff.iter_changes(step))
                .map(line),
        )
    };
    groups.iter().map(group).collect()
}

/// What one run printed. `errors` are the telling lines of its standard error.
pub fn run(output: &Run, outcome: Verdict, errors: &[String]) -> Value {
    json!({
        "verdict": verdict(outcome),
        "output": start_of(lines(&output.stdout)),
        "errors": errors,
    })
}
