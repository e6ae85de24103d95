//! `byeol check`: a saved output against `cmp`, which only compares two files, and `--jobs`.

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

const PYTHON: &str =
    "n = int(input())\nfor i in range(n):\n    print(' ' * (n - 1 - i) + '*' * (2 * i + 1))\n";
const JAVASCRIPT: &str = "const n = Number(require('fs').readFileSync(0));
for (let i = 0; i < n; i++) console.log(' '.repeat(n - 1 - i) + '*'.repeat(2 * i + 1));\n";
const C: &str = "#include <stdio.h>
int main(void) { int n; scanf(\"%d\", &n);
for (int i = 0; i < n; i++, puts(\"\")) for (int j = 0; j < n + i; j++) putchar(j < n - 1 - i ? ' ' : '*'); }\n";

/// Every core against one.
pub fn jobs(scratch: &Path) {
    let class = scratch.join("class");
    fs::create_dir(&class).expect("a folder");
    for student in 0..60 {
        // A third in C, and of the Python files most are wrong, each in its own way.
        let (extension, source) = match student % 6 {
            0 | 1 => ("c", format!("{C}// {student}\n")),
            2 => ("py", format!("{PYTHON}# {student}\n")),
            _ => ("py", PYTHON.replace("i + 1", &format!("i + {student}"))),
        };
        fs::write(class.join(format!("{student}.{extension}")), source).expect("a source");
    }
    for (name, source) in [("a.py", PYTHON), ("a.js", JAVASCRIPT)] {
        fs::write(scratch.join(name), source).expect("a source");
    }
    for (work, name) in [
        ("An accepted 2442 in Python", "a.py"),
        ("An accepted 2442 in JavaScript", "a.js"),
        ("A folder of 60 different files", "class"),
    ] {
        let mut checking = byeol(&format!("check 2442 {}", scratch.join(name).display()));
        if name == "class" {
            checking = checking.failing();
        }
        race(
            work,
            &checking,
            ("--jobs 1", &checking.clone().arg("--jobs=1")),
            0.6,
        );
    }
}
