//! How often `check` proves a fix, and how long it searches.

use std::fs;
use std::path::Path;

use crate::files::{Program, SCRATCH};
use crate::goals::{Goals, median};

struct Search {
    /// Whether the fixed source was accepted when it was judged again. None if there was none.
    holds: Option<bool>,
    is_on_the_planted_line: bool,
    /// None if it does not build.
    has_a_line: Option<bool>,
    /// Beyond judging the file itself, and the proof.
    seconds: f64,
    builds_slowly: bool,
}

/// None if the file is accepted as it is.
fn search(program: &Program) -> Option<Search> {
    let (verdict, judging) = program.check("--no-hints");
    if verdict["verdict"] == "AC" {
        return None;
    }
    let (entry, whole) = program.check("--fix");
    let proof = entry["fixed_source"].as_str().map(|text| {
        let fixed = Path::new(SCRATCH).join(program.name().replace('.', "-fixed."));
        fs::write(&fixed, text).expect("the fixed program");
        Program::at(fixed).check("--no-hints")
    });
    let search = Search {
        holds: proof.as_ref().map(|(entry, _)| entry["verdict"] == "AC"),
        is_on_the_planted_line: program.is_found_by(&entry),
        has_a_line: (verdict["verdict"] != "CE").then(|| !entry["hints"][0].is_null()),
        seconds: (whole - judging - proof.map_or(0.0, |(_, seconds)| seconds)).max(0.0),
        builds_slowly: matches!(program.extension(), "cpp" | "java"),
    };
    let outcome = match search.holds {
        None => "not proved",
        Some(false) => "FALSE PROOF",
        Some(true) if program.planted_lines.is_some() && !search.is_on_the_planted_line => {
            "proved elsewhere"
        }
        Some(true) => "proved",
    };
    eprintln!("{}: {outcome} in {:.1} s", program.name(), search.seconds);
    Some(search)
}

pub fn report(name: &str, programs: &[Program], least_percent: usize, goals: &mut Goals) {
    let searches = Vec::from_iter(programs.iter().filter_map(search));
    let is_planted = programs.iter().all(|it| it.planted_lines.is_some());
    let is_proved =
        |it: &Search| it.holds == Some(true) && (it.is_on_the_planted_line || !is_planted);
    let proved = if is_planted {
        "proved on the planted line"
    } else {
        "proved"
    };
    goals.share(
        &format!("{name}: {proved}"),
        searches.iter().map(is_proved),
        least_percent,
    );
    let with_a_line = searches.iter().filter_map(|it| it.has_a_line);
    goals.share(
        &format!("{name}: a line, of those that build"),
        with_a_line,
        90,
    );
    let untrue = searches.iter().filter(|it| it.holds == Some(false)).count();
    goals.row(
        &format!("{name}: false proofs"),
        &untrue.to_string(),
        "0",
        untrue == 0,
    );
    let seconds = |slowly: bool| {
        searches
            .iter()
            .filter(move |it| it.builds_slowly == slowly)
            .map(|it| it.seconds)
    };
    goals.at_most(
        &format!("{name}: median search"),
        median(seconds(false)),
        1.0,
        " s",
    );
    goals.at_most(
        &format!("{name}: the same in C++ and Java"),
        median(seconds(true)),
        3.0,
        " s",
    );
    let longest = seconds(false).chain(seconds(true)).fold(0.0, f64::max);
    goals.at_most(&format!("{name}: longest search"), longest, 15.0, " s");
}
