//! Timing two commands in turns, so that both meet the same load on the machine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 9;
const MIN_TIME: Duration = Duration::from_millis(1500);
/// No new round starts after this: one baseline takes most of a minute a run.
const MAX_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Default)]
pub struct Job {
    words: Vec<String>,
    input: Option<PathBuf>,
    into_cat: bool,
    /// Removed before each run, outside the timing.
    output: Option<PathBuf>,
    status: i32,
}

pub fn job(program: &str, arguments: &str) -> Job {
    let words = std::iter::once(program).chain(arguments.split_whitespace());
    Job {
        words: words.map(String::from).collect(),
        ..Job::default()
    }
}

pub fn byeol(arguments: &str) -> Job {
    job(env!("CARGO_BIN_EXE_byeol"), arguments)
}

pub fn solution(name: &str) -> String {
    format!("{}/tests/solutions/{name}", env!("CARGO_MANIFEST_DIR"))
}

impl Job {
    pub fn arg(mut self, argument: &str) -> Self {
        self.words.push(argument.to_owned());
        self
    }

    pub fn reading(self, input: &Path) -> Self {
        Job {
            input: Some(input.to_owned()),
            ..self
        }
    }

    pub fn into_cat(self) -> Self {
        Job {
            into_cat: true,
            ..self
        }
    }

    pub fn making(self, output: &Path) -> Self {
        Job {
            output: Some(output.to_owned()),
            ..self
        }
    }

    pub fn failing(self) -> Self {
        Job { status: 1, ..self }
    }

    pub fn run(&self) -> Duration {
        if let Some(output) = &self.output {
            let _ = fs::remove_file(output);
        }
        let mut command = Command::new(&self.words[0]);
        // cargo's library path would make every program search for libc in several folders.
        command
            .args(&self.words[1..])
            .env_remove("PYTHONUNBUFFERED")
            .env_remove("LD_LIBRARY_PATH");
        command.stdout(if self.into_cat {
            Stdio::piped()
        } else {
            Stdio::null()
        });
        if let Some(input) = &self.input {
            command.stdin(fs::File::open(input).expect("the input file"));
        }
        let start = Instant::now();
        let mut child = command
            .spawn()
            .unwrap_or_else(|error| panic!("{}: {error}", self.words[0]));
        if let Some(pipe) = child.stdout.take() {
            let cat = Command::new("cat")
                .env_remove("LD_LIBRARY_PATH")
                .stdin(pipe)
                .stdout(Stdio::null())
                .status();
            assert!(cat.expect("cat").success());
        }
        let status = child.wait().expect("the exit status");
        assert_eq!(status.code(), Some(self.status), "{:?}", self.words);
        start.elapsed()
    }

    /// As GNU time reports it, since a child's peak starts from that of its parent.
    fn peak_mib(&self) -> f64 {
        let report = tempfile::NamedTempFile::new().expect("a temporary file");
        let timer = job("/usr/bin/time", "-q -f %M -o").arg(&report.path().to_string_lossy());
        Job {
            words: [timer.words, self.words.clone()].concat(),
            ..self.clone()
        }
        .run();
        let kib = fs::read_to_string(report.path()).expect("the report of GNU time");
        kib.trim().parse::<f64>().expect("a number of KiB") / 1024.0
    }
}

/// Prints the median times of both, and their ratio against the most that it should be.
pub fn race(work: &str, ours: &Job, (name, baseline): (&str, &Job), goal: f64) {
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    let start = Instant::now();
    while start.elapsed()
        < if our_times.len() < MIN_ROUNDS {
            MAX_TIME
        } else {
            MIN_TIME
        }
    {
        our_times.push(ours.run());
        their_times.push(baseline.run());
    }
    let (ours, theirs) = (median_ms(our_times), median_ms(their_times));
    row(
        work,
        &format!("{ours:.2} ms"),
        (name, &format!("{theirs:.2} ms")),
        ours / theirs,
        goal,
    );
}

pub fn row(work: &str, ours: &str, (name, theirs): (&str, &str), ratio: f64, goal: f64) {
    println!(
        "| {work} | {ours} | {name} | {theirs} | {ratio:.2} | {goal:.2} | {} |",
        outcome(ratio, goal)
    );
}

pub fn weigh(work: &str, ours: &Job, goal_mib: f64) {
    memory_row(work, ours.peak_mib(), goal_mib);
}

pub fn memory_row(work: &str, peak: f64, goal_mib: f64) {
    println!(
        "| Peak memory: {work} | {peak:.1} MiB | | | | {goal_mib} MiB | {} |",
        outcome(peak, goal_mib)
    );
}

fn outcome(measured: f64, goal: f64) -> &'static str {
    if measured <= goal { "met" } else { "MISSED" }
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
