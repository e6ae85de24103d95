//! A report, its hints, and a single run.

use serde_json::{Value, json};

use super::problem::start_of;
use crate::findings::{Excerpt, ExcerptRow, Finding, Help, Piece};
use crate::hints::{Hints, Proof};
use crate::judge::Report;
use crate::problem::lines;
use crate::verdict::{Run, Verdict};
use crate::view::check::hints::{observed, proved};
use crate::view::diff::hunks;
use crate::view::symbols::{legend_of, symbol};
use crate::words::{Words, harmless};

pub fn report(report: &Report) -> Value {
    json!({
        "verdict": verdict(report.verdict),
        "passed": report.passed(),
        "finding": report.finding.as_ref().map(finding),
    })
}

fn verdict(verdict: Verdict) -> Value {
    json!({ "code": verdict.code(), "words": Words::new(|language| verdict.words(language)) })
}

fn finding(finding: &Finding) -> Value {
    let place = finding.excerpt.as_ref().map(|excerpt| excerpt.place);
    let quoted = finding
        .complaint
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
        "pictures": place.and(finding.pictures.as_ref()).map(pictures),
        "quoted": Vec::from_iter(quoted),
    })
}

fn pictures(excerpt: &Excerpt) -> Value {
    let shown =
        |side: &Option<Piece>| Some(String::from_iter(side.as_ref()?.text.chars().map(symbol)));
    let row = |row: &ExcerptRow| json!({ "yours": shown(&row.yours), "expected": shown(&row.expected), "marks": row.marks });
    json!({
        "firstRow": excerpt.rows.first().map_or(0, |first| first.row),
        "firstColumn": excerpt.first_column,
        "isWhole": excerpt.is_whole,
        "rows": Vec::from_iter(excerpt.rows.iter().map(row)),
        "legend": Words::new(|language| legend_of(excerpt, language).unwrap_or_default()),
    })
}

pub fn hints(hints: &Hints, source: &str) -> Value {
    let proof = |proof: &Proof| {
        json!({
            "words": Words::new(|language| proved(proof.lines, proof.inputs, true, language)),
            "fixedSource": proof.fixed_source,
            "diff": Vec::from_iter(hunks(source, &proof.fixed_source).into_iter().map(|hunk| hunk.lines)),
        })
    };
    json!({ "list": hints.list, "observed": Words::new(observed), "proof": hints.proof.as_ref().map(proof) })
}

/// What one run printed. `errors` are the telling lines of its standard error.
pub fn run(output: &Run, outcome: Verdict, errors: &[String]) -> Value {
    json!({
        "verdict": verdict(outcome),
        "output": start_of(lines(&output.stdout)),
        "errors": errors,
    })
}
