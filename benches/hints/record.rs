//! What `trace` finds with no search, and what a record costs.

use crate::files::Program;
use crate::goals::{Goals, median};

const ROUNDS: usize = 3;

pub fn planted_lines(planted: &[Program], goals: &mut Goals) {
    let is_found = |program: &Program| {
        // One that does not build has no record.
        let report = Some(program.run("trace", &[]).0).filter(|it| !it.is_null())?;
        let is_found = program.is_found_by(&report);
        eprintln!(
            "{}: {}observed",
            program.name(),
            if is_found { "" } else { "not " }
        );
        Some(is_found)
    };
    let work = "one-slip: the planted line is observed, of those that build";
    goals.share(work, planted.iter().filter_map(is_found), 75);
}

/// Against `check` on the same input, which builds the program and runs it once.
pub fn time(accepted: &[Program], goals: &mut Goals) {
    let ratio = |program: &Program| {
        let n = program.run("trace", &[]).0["n"].to_string();
        let round = |_| {
            let plain = program.run("check", &["-n", &n, "--no-hints"]).1;
            program.run("trace", &["-n", &n]).1 / plain
        };
        median((0..ROUNDS).map(round))
    };
    let ratios = Vec::from_iter(accepted.iter().map(ratio));
    goals.at_most(
        "trace: median time",
        median(ratios.iter().copied()),
        3.0,
        "x",
    );
    goals.at_most(
        "trace: longest time",
        ratios.into_iter().fold(0.0, f64::max),
        3.0,
        "x",
    );
}
