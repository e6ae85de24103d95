//! The programs that are measured, and running byeol on one of them.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use fastrand::Rng;
use serde_json::Value;

use crate::plant;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
pub const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/planted");

pub struct Program {
    pub path: PathBuf,
    /// Where its one slip was planted.
    pub planted_lines: Option<RangeInclusive<u64>>,
}

impl Program {
    pub fn at(path: PathBuf) -> Program {
        Program {
            path,
            planted_lines: None,
        }
    }

    pub fn name(&self) -> &str {
        let name = self.path.file_name().and_then(|name| name.to_str());
        name.expect("a name")
    }

    pub fn extension(&self) -> &str {
        self.name().rsplit('.').next().unwrap_or_default()
    }

    /// The command's JSON, which is null if it gave none, and the seconds that it took.
    pub fn run(&self, command: &str, flags: &[&str]) -> (Value, f64) {
        let pattern = self.name().split('-').next().unwrap_or_default();
        let mut byeol = Command::new(env!("CARGO_BIN_EXE_byeol"));
        byeol
            .args([command, pattern, "--json"])
            .args(flags)
            .arg(&self.path);
        let start = Instant::now();
        let output = byeol.output().expect("byeol");
        let seconds = start.elapsed().as_secs_f64();
        (
            serde_json::from_slice(&output.stdout).unwrap_or_default(),
            seconds,
        )
    }

    pub fn check(&self, flag: &str) -> (Value, f64) {
        let (report, seconds) = self.run("check", &[flag]);
        assert!(!report.is_null(), "{} gets no report", self.name());
        (report["submissions"][0].clone(), seconds)
    }

    /// Whether one of the hints of this report is on the planted line.
    pub fn is_found_by(&self, report: &Value) -> bool {
        let mut hints = report["hints"].as_array().into_iter().flatten();
        let is_planted = |line| {
            self.planted_lines
                .as_ref()
                .is_some_and(|it| it.contains(&line))
        };
        hints.any(|hint| hint["line"].as_u64().is_some_and(is_planted))
    }
}

pub fn sources(folder: &str) -> Vec<Program> {
    let programs = std::env::var("PROGRAMS").unwrap_or(PROGRAMS.into());
    let entries = Path::new(&programs)
        .join(folder)
        .read_dir()
        .expect("the programs");
    let mut paths = Vec::from_iter(entries.map(|entry| entry.expect("a program").path()));
    paths.sort();
    let programs = paths.into_iter().map(Program::at);
    programs.filter(|it| it.extension() != "tsv").collect()
}

/// Each accepted program with this many slips, on different lines, each of which alone makes it fail.
pub fn planted(slips: usize, seed: u64) -> Vec<Program> {
    let mut random = Rng::with_seed(seed * 10 + slips as u64);
    let spoil = |right: Program| {
        let source = fs::read_to_string(&right.path).expect("a program");
        let name = right.name().replace('.', &format!("-{slips}."));
        let mut wrong = Program::at(Path::new(SCRATCH).join(name));
        let fails = |text: &str| {
            fs::write(&wrong.path, text).expect("a planted program");
            wrong.check("--no-hints").0["verdict"] != "AC"
        };
        let (mut text, mut names) = (source.clone(), Vec::new());
        while names.len() < slips {
            let alone = plant::plant(&source, right.extension() == "py", &mut random);
            if let Some(both) = merged(&source, &text, &alone.text)
                .filter(|both| fails(&alone.text) && (names.is_empty() || fails(both)))
            {
                text = both;
                names.push(alone.slip);
            }
        }
        wrong.planted_lines = (slips == 1).then(|| changed_lines(&source, &text));
        eprintln!("{}: {}", wrong.name(), names.join(", "));
        wrong
    };
    sources("accepted").into_iter().map(spoil).collect()
}

/// Of a line that was taken out, its two neighbours.
fn changed_lines(right: &str, wrong: &str) -> RangeInclusive<u64> {
    let is_same = |(one, other): &(&str, &str)| one == other;
    let above = right.lines().zip(wrong.lines()).take_while(is_same).count() as u64;
    let below = right
        .lines()
        .rev()
        .zip(wrong.lines().rev())
        .take_while(is_same);
    match (wrong.lines().count() - below.count()) as u64 {
        last if last > above => above + 1..=last,
        _ => above..=above + 1,
    }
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
