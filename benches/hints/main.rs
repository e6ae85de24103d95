//! How often a hint is proved, and how long that takes: `cargo bench --bench hints [-- GROUP...]`.
//!
//! Needs gcc, g++, a JDK, Node and Python. `SEED` chooses other slips, and `PROGRAMS` another folder
//! like `tests/programs`. The planted files stay in `target/tmp/planted`. It fails if a goal is missed.

mod memory;
#[path = "../ratios/peak.rs"]
mod peak;
mod plant;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use fastrand::Rng;
use serde_json::Value;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/planted");

/// In seconds: the median search, that in C++ and Java, and the longest.
const MOST_SECONDS: [f64; 3] = [3.0, 6.0, 30.0];

fn main() -> ExitCode {
    let seed = std::env::var("SEED").map_or(4, |seed| seed.parse().expect("SEED is a number"));
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    fs::create_dir_all(SCRATCH).expect("a folder");
    println!(
        "| Programs | Proved | Goal | False proofs | Median search | In C++ and Java | Longest |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let mut misses = Vec::new();
    for (name, slips, least_percent) in [
        ("one-slip", Some(1), 90),
        ("two-slips", Some(2), 65),
        ("first-attempts", None, 60),
    ] {
        if is_wanted(name) {
            let files = slips.map_or_else(|| sources(name), |slips| planted(slips, seed));
            let searches = Vec::from_iter(files.iter().filter_map(|file| search(file)));
            let missed = report(name, &searches, least_percent);
            misses.extend(missed.iter().map(|goal| format!("{name}: {goal}")));
        }
    }
    if is_wanted("memory") {
        misses.extend(memory::report(Path::new(SCRATCH)));
    }
    misses.iter().for_each(|miss| eprintln!("MISSED {miss}"));
    ExitCode::from(u8::from(!misses.is_empty()))
}

fn sources(folder: &str) -> Vec<PathBuf> {
    let entries = Path::new(&std::env::var("PROGRAMS").unwrap_or(PROGRAMS.into()))
        .join(folder)
        .read_dir()
        .expect("the programs");
    let mut paths: Vec<_> = entries
        .map(|entry| entry.expect("a program").path())
        .collect();
    paths.retain(|path| extension(path) != "tsv");
    paths.sort();
    paths
}

fn name(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .expect("a name")
}

fn extension(path: &Path) -> &str {
    name(path).rsplit('.').next().unwrap_or_default()
}

/// Each accepted program with this many slips, on different lines, each of which alone makes it fail.
fn planted(slips: usize, seed: u64) -> Vec<PathBuf> {
    let mut random = Rng::with_seed(seed * 10 + slips as u64);
    let spoil = |right: PathBuf| {
        let source = fs::read_to_string(&right).expect("a program");
        let path = Path::new(SCRATCH).join(name(&right).replace('.', &format!("-{slips}.")));
        let fails = |text: &str| {
            fs::write(&path, text).expect("a planted program");
            check(&path, "--no-hints").0["verdict"] != "AC"
        };
        let (mut text, mut names) = (source.clone(), Vec::new());
        while names.len() < slips {
            let alone = plant::plant(&source, extension(&right) == "py", &mut random);
            if let Some(both) = merged(&source, &text, &alone.text)
                .filter(|both| fails(&alone.text) && (names.is_empty() || fails(both)))
            {
                text = both;
                names.push(alone.slip);
            }
        }
        eprintln!("{}: {}", name(&path), names.join(", "));
        path
    };
    sources("accepted").into_iter().map(spoil).collect()
}

/// The changes of `one` and of `other` together, unless they touch the same line.
fn merged(base: &str, one: &str, other: &str) -> Option<String> {
    let [base, one, other] =
        [base, one, other].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let same_start = |text: &[&str]| base.iter().zip(text).take_while(|(a, b)| a == b).count();
    let (early, late) = if same_start(&one) <= same_start(&other) {
        (one, other)
    } else {
        (other, one)
    };
    let rest = &base[same_start(&late)..];
    let start = early.strip_suffix(rest)?;
    Some([start, &late[same_start(&late)..]].concat().concat())
}

/// The file's entry in the JSON report, and the seconds that it took.
fn check(path: &Path, flag: &str) -> (Value, f64) {
    let pattern = name(path).split('-').next().unwrap_or_default();
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_byeol"));
    let output = command
        .args(["check", pattern, "--json", flag])
        .arg(path)
        .output()
        .expect("byeol");
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (
        report["submissions"][0].clone(),
        start.elapsed().as_secs_f64(),
    )
}

struct Search {
    /// Whether the fixed source was accepted when it was judged again. None if there was none.
    holds: Option<bool>,
    /// Beyond judging the file itself, and the proof.
    seconds: f64,
    builds_slowly: bool,
}

/// None if the file is accepted as it is.
fn search(path: &Path) -> Option<Search> {
    let (verdict, judging) = check(path, "--no-hints");
    if verdict["verdict"] == "AC" {
        return None;
    }
    let (entry, whole) = check(path, "--fix");
    let proof = entry["fixed_source"].as_str().map(|text| {
        let fixed = Path::new(SCRATCH).join(name(path).replace('.', "-fixed."));
        fs::write(&fixed, text).expect("the fixed program");
        check(&fixed, "--no-hints")
    });
    let search = Search {
        holds: proof.as_ref().map(|(entry, _)| entry["verdict"] == "AC"),
        seconds: (whole - judging - proof.map_or(0.0, |(_, seconds)| seconds)).max(0.0),
        builds_slowly: matches!(extension(path), "cpp" | "java"),
    };
    let outcome = search.holds.map_or(
        "not proved",
        |holds| if holds { "proved" } else { "FALSE PROOF" },
    );
    eprintln!("{}: {outcome} in {:.1} s", name(path), search.seconds);
    Some(search)
}

/// Prints a row, and gives the goals that were missed.
fn report(name: &str, searches: &[Search], least_percent: usize) -> Vec<&'static str> {
    let count = |holds| searches.iter().filter(|it| it.holds == Some(holds)).count();
    let median = |builds_slowly| {
        let alike = searches
            .iter()
            .filter(|it| it.builds_slowly == builds_slowly);
        let mut seconds: Vec<_> = alike.map(|search| search.seconds).collect();
        seconds.sort_by(f64::total_cmp);
        seconds.get(seconds.len() / 2).copied().unwrap_or(0.0)
    };
    let (proved, untrue, all) = (count(true), count(false), searches.len());
    let percent = proved * 100 / all.max(1);
    let (quick, slow) = (median(false), median(true));
    let longest = searches.iter().map(|it| it.seconds).fold(0.0, f64::max);
    println!(
        "| {name} | {proved} of {all} ({percent}%) | {least_percent}% | {untrue} | {quick:.1} s | {slow:.1} s | {longest:.1} s |"
    );
    let goals = [
        ("the share that is proved", percent >= least_percent),
        ("no false proof", untrue == 0),
        ("the median search", quick < MOST_SECONDS[0]),
        ("the median search in C++ and Java", slow < MOST_SECONDS[1]),
        ("the longest search", longest <= MOST_SECONDS[2]),
    ];
    let missed = goals.into_iter().filter(|(_, is_met)| !is_met);
    missed.map(|(goal, _)| goal).collect()
}
