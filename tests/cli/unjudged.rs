//! `mark` on a computer that cannot judge everyone.

use std::fs;

use serde_json::json;

use crate::shell_tools::shell_compiler;
use crate::support::{Run, byeol, folder_with};

const RIGHT: &str = "echo '*'";

#[test]
fn the_computers_trouble_costs_no_student_a_point() {
    let folder = folder_with(&[
        ("cases/1.in", "1\n"),
        ("cases/1.out", "*\n"),
        ("class/a-no-compiler/a.go", "package main"),
        ("class/b-killed-worker/a.c", "kill -KILL $PPID"),
        (
            "class/c-full-disk/a.c",
            "echo 'fwrite: No space left on device' >&2; exit 1",
        ),
        ("class/d-one-wrong-file/a.c", "echo '#'"),
        ("class/d-one-wrong-file/b.go", "package main"),
        ("class/e-one-right-file/a.c", RIGHT),
        ("class/e-one-right-file/b.go", "package main"),
        ("class/f-no-source/a.hwp", ""),
    ]);
    let mark = |flags: &str| {
        byeol(&format!(
            "mark cases class --unconfined --no-hints --jobs 1 {flags}"
        ))
        .env("BYEOL_CC", shell_compiler(folder.path()))
        .env("BYEOL_GO", folder.path().join("no-go"))
        .current_dir(&folder)
        .run()
    };
    let students = mark("--json").json()["students"].take();
    let rows = students.as_array().unwrap().iter();
    assert_eq!(
        json!(Vec::from_iter(
            rows.map(|row| [&row["verdict"], &row["passed"]])
        )),
        json!([
            [null, null],
            [null, null],
            [null, null],
            [null, null],
            ["AC", 1],
            [null, 0]
        ])
    );

    let ran = mark("-o out");
    assert_eq!(ran.status, Some(2));
    let count = "6 students: 1 accepted, 0 not accepted, 1 with nothing to judge, 4 not judged\n";
    assert!(ran.stdout.starts_with(count), "{ran:?}");
    for cause in ["BYEOL_GO names", "it was killed", "no space left"] {
        assert_eq!(ran.stderr.matches(cause).count(), 1, "{ran:?}");
    }
    let read = |name: &str| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    assert!(read("grades.csv").contains("a-no-compiler,a.go,,,1,,\"BYEOL_GO names"));
    for student in ["a-no-compiler", "b-killed-worker", "c-full-disk"] {
        let page = read(&format!("feedback/{student}.html"));
        assert!(page.contains("you need not change anything"), "{page}");
        for teachers_business in ["BYEOL_", "TMPDIR", "--jobs", "no-go"] {
            assert!(!page.contains(teachers_business), "{page}");
        }
    }
}

#[test]
fn a_zip_that_cannot_be_unpacked_here_is_not_called_damaged() {
    let folder = folder_with(&[("class/kim.zip", "any")]);
    let ran = byeol("mark 2438 class --json")
        .env("TMPDIR", folder.path().join("none"))
        .current_dir(&folder)
        .run();
    assert!(
        ran.status == Some(2) && ran.json()["students"][0]["passed"].is_null(),
        "{ran:?}"
    );
}
