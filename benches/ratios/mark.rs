//! `byeol mark`: ten times the students against the time and the memory that they take.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::race::{byeol, memory_row, race, solution};

/// Right and wrong, in C and Python. Each prints the largest figure, of 19 MB.
const SOLUTIONS: [&str; 3] = [
    "2448-ok-2n-wide.c",
    "2448-ok-no-final-newline.py",
    "2448-solid-unit.py",
];

pub fn run(scratch: &Path) {
    let [small, large] = [30, 300].map(|students| {
        let class = scratch.join(format!("class-{students}"));
        fs::create_dir(&class).expect("a folder");
        for (student, name) in (0..students).zip(SOLUTIONS.iter().cycle()) {
            // No two are alike, since identical files are judged once.
            let (extension, comment) = if name.ends_with(".c") {
                ("c", "//")
            } else {
                ("py", "#")
            };
            let source = fs::read_to_string(solution(name)).expect("a solution");
            fs::write(
                class.join(format!("{student}.{extension}")),
                format!("{source}\n{comment} {student}\n"),
            )
            .expect("a source");
        }
        format!("mark 2448 {0} -o {0}-results", class.display())
    });
    race(
        "Marking 300 students, with hints",
        &byeol(&large),
        ("30 students", &byeol(&small)),
        11.0,
    );
    memory_row(
        "byeol itself, marking those 300",
        own_peak_mib(&large),
        128.0,
    );
}

/// GNU time would report the compilers and the solutions, so `/proc` is watched instead.
fn own_peak_mib(arguments: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_byeol"));
    let mut child = command
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .spawn()
        .expect("byeol");
    let peak_kib = |id: u32| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.trim_end_matches("kB").trim().parse::<f64>().ok()
    };
    let mut peak = 0.0;
    while let Some(kib) = peak_kib(child.id()) {
        peak = kib / 1024.0;
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().expect("its status").success());
    peak
}
