//! `byeol check --saved` against `cmp`, which only compares two files.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::race::{byeol, job, race, solution, weigh};

pub fn run(scratch: &Path) {
    let [right, copy, wrong, input] =
        ["right", "copy", "wrong", "input"].map(|name| scratch.join(name).display().to_string());
    for file in [&right, &copy] {
        byeol(&format!("print 2448 3072 -o {file}")).run();
    }
    let program = tempfile::NamedTempFile::new()
        .expect("a file")
        .into_temp_path();
    job("g++", "-O2 -o")
        .arg(&program.to_string_lossy())
        .arg(&solution("2448-array-5000-wide.cpp"))
        .run();
    fs::write(&input, "3072\n").expect("the input file");
    let (input, output) = (
        File::open(input).expect("the input file"),
        File::create(&wrong).expect("the output file"),
    );
    assert!(
        Command::new(&program)
            .stdin(input)
            .stdout(output)
            .status()
            .expect("the solution")
            .success()
    );

    let cmp = job("cmp", &format!("{right} {copy}"));
    let diagnosing = byeol(&format!("check 2448 --saved {wrong}")).failing();
    race(
        "Accepting a saved N = 3072",
        &byeol(&format!("check 2448 --saved {right}")),
        ("cmp", &cmp),
        4.0,
    );
    race(
        "Diagnosing its narrow array",
        &diagnosing,
        ("cmp", &cmp),
        15.0,
    );
    weigh("that diagnosis", &diagnosing, 64.0);
}
