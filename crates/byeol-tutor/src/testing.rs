//! Mistakes made on purpose: solutions as closures, judged without a process.

use std::rc::Rc;

pub use byeol_core::{Figure, Language, Pattern};

use crate::encoding::is_hangul;
use crate::findings::{Finding, Help};
pub use crate::judge::{Options, Report};
use crate::judge::{Request, Source, Task};
use crate::languages;
use crate::problem::Problem;
pub use crate::verdict::{Crash, Ending, Limit, Run, Stack, Verdict, Whitespace};

/// What a solution is run with.
pub struct Asked {
    pub n: u64,
    pub stack: Stack,
    pub memory_mib: u64,
    pub seconds: u64,
    pub input_file: Option<String>,
    pub alone: bool,
}

pub fn figure(id: u32, n: u64) -> Figure {
    Pattern::from_id(id).unwrap().figure(n).unwrap()
}

pub fn answer(id: u32, n: u64) -> String {
    figure(id, n).to_string()
}

pub fn problem(id: u32) -> Problem {
    Problem::of_pattern(Pattern::from_id(id).unwrap())
}

/// A fractal that is not in the catalogue: five copies in an X.
pub fn saltire() -> Pattern {
    let rule = byeol_core::Rule::new(
        "saltire",
        &["*"],
        &["X X", " X ", "X X"],
        &[1, 3, 9, 27, 81],
    );
    rule.pattern().unwrap()
}

pub fn printing(output: impl Into<Vec<u8>>) -> Run {
    Run::saved(output.into())
}

pub fn ended(ending: Ending) -> Run {
    Run {
        ending,
        ..Run::default()
    }
}

pub fn failing(stderr: &str) -> Run {
    Run {
        stderr: stderr.into(),
        ..ended(Ending::Exited(1))
    }
}

pub fn task(options: &Options, problem: Problem) -> Task {
    Task {
        problem: Rc::new(problem),
        options: options.clone(),
    }
}

pub fn source(extension: &str, text: &str) -> Source {
    Source::new(languages::by_extension(extension).unwrap(), text.as_bytes())
}

/// `file` is an extension, then optionally a blank and the source.
pub fn judged(
    options: &Options,
    file: &str,
    problem: Problem,
    solution: impl Fn(Asked) -> Run,
) -> Report {
    let (extension, text) = file.split_once(' ').unwrap_or((file, ""));
    let job = task(options, problem).judge_source(source(extension, text));
    let report = job.finish_with(|request| match request {
        Request::Build { .. } => Run::default(),
        Request::Run(run) if run.hold.is_some() => ended(Ending::Stopped(Limit::Input)),
        Request::Run(run) => solution(Asked {
            n: str::from_utf8(&run.input).unwrap().trim().parse().unwrap(),
            stack: run.stack,
            memory_mib: run.limits.memory_kib / 1024,
            seconds: run.limits.cpu.as_secs(),
            input_file: run.input_file,
            alone: run.alone,
        }),
    });
    report.finding.iter().for_each(assert_translated);
    report
}

pub fn checked_runs(file: &str, id: u32, solution: impl Fn(Asked) -> Run) -> Report {
    judged(&Options::default(), file, problem(id), solution)
}

/// A C program that prints `solution(n)`.
pub fn checked(id: u32, solution: impl Fn(u64) -> String) -> Report {
    checked_runs("c", id, |asked| printing(solution(asked.n)))
}

/// The finding when the compiler fails with this report.
pub fn unbuilt(extension: &str, stderr: &str) -> Finding {
    let job = task(&Options::default(), problem(2438)).judge_source(source(extension, ""));
    job.finish_with(|_| failing(stderr))
        .finding
        .inspect(assert_translated)
        .unwrap()
}

pub fn saved(id: u32, n: u64, output: &str, whitespace: Whitespace) -> Report {
    let options = Options {
        only: problem(id).case_for(n),
        whitespace,
        ..Options::default()
    };
    task(&options, problem(id)).judge_saved(output.into())
}

fn assert_translated(finding: &Finding) {
    let help = match &finding.help {
        Help::Words(words) => Some(words),
        _ => None,
    };
    for words in help.into_iter().chain([&finding.headline]) {
        let has_hangul = |language| words.get(language).contains(is_hangul);
        assert!(has_hangul(Language::Korean), "{words:?}");
        assert_ne!(words.get(Language::English), words.get(Language::Korean));
    }
}

pub fn code(report: &Report) -> &'static str {
    report
        .finding
        .as_ref()
        .map_or("accepted", |finding| finding.code.into())
}

pub fn failed_n(report: &Report) -> u64 {
    report.first_failure().unwrap().n.unwrap()
}

pub fn headline(report: &Report) -> &str {
    report
        .finding
        .as_ref()
        .unwrap()
        .headline
        .get(Language::English)
}

pub fn help(report: &Report) -> String {
    let finding = report.finding.as_ref().unwrap();
    crate::view::check::help(finding, &report.problem, Language::English)
}

/// The mistake is named at the first N that fails, and in a saved output of a larger one.
#[track_caller]
pub fn assert_named(expected: &str, ids: &[u32], mistake: impl Fn(u32, u64) -> String) {
    for &id in ids {
        assert_eq!(code(&checked(id, |n| mistake(id, n))), expected, "{id}");
        let n = Pattern::from_id(id)
            .unwrap()
            .sizes()
            .find(|&n| n >= 7)
            .unwrap();
        assert_eq!(
            code(&saved(id, n, &mistake(id, n), Whitespace::Judge)),
            expected,
            "{id}, saved"
        );
    }
}

pub fn each_row(id: u32, n: u64, change: impl Fn(&str) -> String) -> String {
    answer(id, n)
        .lines()
        .map(|row| change(row) + "\n")
        .collect()
}

pub fn with_rows(id: u32, n: u64, change: impl Fn(&mut Vec<&str>)) -> String {
    let text = answer(id, n);
    let mut rows: Vec<_> = text.lines().collect();
    change(&mut rows);
    rows.iter().flat_map(|row| [row, "\n"]).collect()
}

pub fn grid(rows: u64, columns: u64, is_star: impl Fn(u64, u64) -> bool) -> String {
    (0..rows)
        .flat_map(|r| {
            (0..columns)
                .map(|c| if is_star(r, c) { '*' } else { ' ' })
                .chain(['\n'])
                .collect::<Vec<_>>()
        })
        .collect()
}

/// A fractal by recursion, with the copies of size `h` at `offsets(h)`.
pub fn recursive(id: u32, n: u64, offsets: impl Fn(i64) -> Vec<(i64, i64)>) -> String {
    let (mut corners, mut whole) = (vec![(0, 0)], figure(id, n));
    let (height, width) = (whole.height(), whole.width());
    while let Some(parts) = whole.parts() {
        whole = parts.figure();
        let offsets = offsets(whole.n() as i64);
        corners = corners
            .iter()
            .flat_map(|(r, c)| {
                offsets
                    .iter()
                    .map(move |(down, right)| (r + down, c + right))
            })
            .collect();
    }
    grid(height, width, |r, c| {
        corners
            .iter()
            .any(|(top, left)| whole.is_star((r as i64 - top) as u64, (c as i64 - left) as u64))
    })
}

/// The offsets of a 3 x 3 grid of copies of size `h`, but for one.
pub fn ninths_without(hole: i64, h: i64) -> Vec<(i64, i64)> {
    (0..9)
        .filter(|&k| k != hole)
        .map(|k| (k / 3 * h, k % 3 * h))
        .collect()
}
