//! `byeol print` against `dd`, which only carries bytes, and against the usual solutions.

use std::fs;
use std::path::Path;
use std::process::Command;

use byeol_core::{Figure, Pattern};

use crate::race::{Job, byeol, job, race, solution, weigh};

const WINDOW: &str = "print 2448 1610612736 --rows 1610612697- --cols 1610612697-1610612776";

pub fn run(scratch: &Path) {
    against_solutions(scratch);
    for (id, n, goal) in [
        ("2448", 3072, 1.0),
        ("2448", 24576, 0.5),
        ("2447", 19683, 0.7),
    ] {
        into_pipe(figure(id, n), goal);
    }

    let file = scratch.join("figure.txt");
    let ours = byeol(&format!("print 2448 24576 -o {}", file.display())).making(&file);
    let theirs = dd(figure("2448", 24576))
        .arg(&format!("of={}", file.display()))
        .making(&file);
    race(
        "2448, N = 24576, file on tmpfs",
        &ours,
        ("dd", &theirs),
        1.2,
    );
    weigh("2448, N = 24576, file", &ours, 16.0);
    fs::remove_file(file).expect("the figure's file");

    let picture = scratch.join("figure.png");
    weigh(
        "2448, N = 24576, PNG",
        &byeol(&format!("print 2448 24576 -o {}", picture.display())),
        16.0,
    );

    for pattern in Pattern::all().filter(|pattern| !pattern.is_fractal()) {
        into_pipe(near_100_mb(pattern), 2.0);
    }

    let nothing = job("/bin/true", "");
    race(
        "2448, N = 3",
        &byeol("print 2448 3"),
        ("/bin/true", &nothing),
        3.0,
    );
    race(
        "2448, 80x40 of N = 1610612736",
        &byeol(WINDOW),
        ("/bin/true", &nothing),
        3.0,
    );

    let long_row = byeol("print 2448 1610612736 --rows 1610612736");
    weigh(
        "2447, N = 19683, pipe",
        &byeol("print 2447 19683").into_cat(),
        16.0,
    );
    weigh(
        "one row of 3.2 GB, pipe",
        &long_row.clone().into_cat(),
        16.0,
    );
    weigh("one row of 3.2 GB, plain writes", &long_row, 16.0);
}

fn against_solutions(scratch: &Path) {
    let (input, program) = (
        scratch.join("3072.in"),
        tempfile::NamedTempFile::new()
            .expect("a file")
            .into_temp_path(),
    );
    fs::write(&input, "3072\n").expect("the input file");
    let program = program.to_string_lossy();
    job("gcc", "-O2 -o")
        .arg(&program)
        .arg(&solution("2448-ok-2n-wide.c"))
        .run();
    // `python3` may be a version manager's shell script, whose time is not Python's.
    let found = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    let python = String::from_utf8(found.expect("python3").stdout).expect("a path");
    let python = job(python.trim(), "").arg(&solution("2448-ok-no-final-newline.py"));

    let ours = byeol("print 2448").reading(&input).into_cat();
    for (name, baseline, goal) in [("Python", python, 0.1), ("C", job(&program, ""), 1.0 / 3.0)] {
        race(
            "2448, N = 3072, pipe",
            &ours,
            (name, &baseline.reading(&input).into_cat()),
            goal,
        );
    }
}

fn into_pipe(figure: Figure, goal: f64) {
    let (id, n) = (figure.pattern().id(), figure.n());
    let ours = byeol(&format!("print {id} {n}")).into_cat();
    race(
        &format!("{id}, N = {n}, pipe"),
        &ours,
        ("dd", &dd(figure).into_cat()),
        goal,
    );
}

fn figure(id: &str, n: u64) -> Figure {
    id.parse::<Pattern>()
        .and_then(|pattern| pattern.figure(n))
        .expect("a valid figure")
}

fn near_100_mb(pattern: Pattern) -> Figure {
    let sizes = pattern
        .sizes()
        .filter(|n| pattern.max_size() < 100 || n % 500 == 0);
    let mut figures = sizes.filter_map(|n| pattern.figure(n).ok());
    figures
        .find(|&figure| figure.byte_count() > 95_000_000)
        .expect("a size that large")
}

fn dd(figure: Figure) -> Job {
    job(
        "dd",
        &format!(
            "if=/dev/zero bs=128K iflag=count_bytes status=none count={}",
            figure.byte_count()
        ),
    )
}
