//! `byeol mark`: ten times the students against the time and the memory that they take.

use std::fs;
use std::path::Path;

use crate::peak::own_peak_mib;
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
        own_peak_mib(&large, 0),
        128.0,
    );
}
