//! A sheet of questions, on solutions in Rust, since its compiler is sure to be there.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::mark::staircase;
use crate::support::{Ran, Run, byeol, column, folder_with};

const SHEET: &str = include_str!("../formats/sheet-version-1.toml");
const BOX: &str = "fn main() { for i in 0..5 { println!(\"#{}#\", [\"###\", \"   \"][usize::from(i % 4 > 0)]) } }";

fn week(files: &[(&str, &str)]) -> TempDir {
    let own = [
        ("week/sheet.toml", SHEET),
        ("week/box.txt", "#####\n#   #\n#   #\n#   #\n#####\n"),
    ];
    let folder = folder_with(&[&own, files].concat());
    run(&folder, "cases 2438 week/stairs --sizes 1-6").ok();
    folder
}

fn run(folder: &TempDir, arguments: &str) -> Ran {
    byeol(arguments).current_dir(folder).run()
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn files_find_their_questions_and_earn_their_share_of_the_points() {
    let (right, partly) = (staircase("i"), staircase("i.min(4)"));
    let folder = week(&[
        ("class/kim/1.rs", BOX),
        ("class/kim/2.rs", &right),
        ("class/kim/carpet.rs", "fn main() {"),
        ("class/lee/a.rs", &right),
        ("class/lee/b.rs", BOX),
        ("late/lee/c.rs", &partly),
    ]);
    let mark = "mark week/sheet.toml class late --no-hints";
    let students = run(&folder, &format!("{mark} -o out --json")).json()["students"].take();
    assert_eq!(
        text(&folder, "out/grades.csv"),
        "\u{feff}student,id,stairs,box,carpet,total,note\r\n\
         kim,,10,2.5,0,12.5,\r\n\
         lee,,6.67,2.5,0,9.17,carpet: no file answers this question\r\n"
    );
    let [kim, lee] = [0, 1].map(|at| &students[at]["questions"]);
    assert_eq!(column(kim, "file"), ["2.rs", "1.rs", "carpet.rs"]);
    assert_eq!(column(kim, "verdict"), ["AC", "AC", "CE"]);
    assert_eq!(column(lee, "file"), ["c.rs", "b.rs", "-"]);
    assert_eq!(
        lee[0],
        json!({
            "name": "stairs", "file": "c.rs", "verdict": "WA", "passed": 4, "total": 6, "points": 6.67,
            "finding": "cut-off", "hints": [],
            "note": "N = 5: every row is right up to column 4 and stops there; it replaces an earlier file",
        })
    );
    let page = text(&folder, "out/feedback/lee.html");
    assert!(page.contains("9.17 / 32.5") && page.contains("****<mark>*</mark>"));
    assert_eq!(page.matches("<section").count(), 3);

    let summary = run(&folder, mark).ok();
    let parts = Vec::from_iter(summary.split("\n== "));
    assert!(parts[0].starts_with("Week 3: 2 students"), "{summary}");
    assert!(parts[1].contains("cut-off") && parts[3].contains("compile-error"));
}

#[test]
fn a_student_checks_all_files_at_once() {
    let folder = week(&[("mine/a.rs", BOX), ("mine/b.rs", &staircase("i"))]);
    let ran = run(&folder, "check week mine");
    assert_eq!(ran.status, Some(1));
    assert!(ran.stdout.contains("Total: 12.5 / 32.5\n"), "{ran:?}");
    assert!(ran.stdout.contains("carpet: no file answers this question"));

    let two_questions = SHEET.rsplit_once("[[questions]]").unwrap().0;
    fs::write(folder.path().join("week/short.toml"), two_questions).unwrap();
    let ran = run(&folder, "check week/short.toml mine/a.rs mine/b.rs --json");
    assert_eq!((ran.status, &ran.json()["total"]), (Some(0), &json!(12.5)));
    run(&folder, "check week/sheet.toml mine -n 3").refused("is for one problem");
}

#[test]
fn a_program_that_cannot_be_judged_leaves_the_total_open() {
    let folder = week(&[
        ("class/kim/a.rs", BOX),
        ("class/kim/b.go", "package main"),
        ("class/lee.hwp", ""),
    ]);
    let mut mark = byeol("mark week/sheet.toml class --json --unconfined");
    let ran = mark
        .env("BYEOL_GO", "no-such-go")
        .current_dir(&folder)
        .run();
    let kim = &ran.json()["students"][0];
    assert_eq!((ran.status, &kim["total"]), (Some(2), &json!(null)));
    assert_eq!(kim["questions"][1]["points"], 2.5);
}

#[test]
fn a_folder_beside_the_sheet_wins_over_a_built_in_of_its_name() {
    let sheet = SHEET.replace("stairs/", "stairs");
    let folder = week(&[("week/sheet.toml", &sheet), ("a.rs", "fn main() {")]);
    let marks = run(&folder, "check week/sheet.toml a.rs --json --no-hints").json();
    assert_eq!(marks["questions"][0]["total"], 6);
    run(&folder, "print week/sheet.toml 3").refused("is a sheet of questions");
}

#[test]
fn a_problem_that_is_not_there_is_told_by_its_line() {
    let folder = week(&[("class/kim.rs", BOX)]);
    fs::remove_file(folder.path().join("week/box.txt")).unwrap();
    run(&folder, "mark week/sheet.toml class").refused("sheet.toml:15: cannot read");
    assert!(!folder.path().join("results").exists());
}

#[test]
fn the_folder_that_one_stands_in_gives_the_pages_its_name() {
    let folder = week(&[("class/kim.hwp", "")]);
    let mut mark = byeol("mark . ../../class -o ../../out");
    mark.current_dir(folder.path().join("week/stairs"))
        .run()
        .ok();
    assert!(text(&folder, "out/feedback/kim.html").contains("<title>kim · stairs</title>"));
}

#[test]
fn a_page_quotes_an_error_before_it_speaks_of_the_lines_above() {
    let folder = week(&[("class/kim.rs", "fn main() { None::<u8>.expect(\"boom\"); }")]);
    run(&folder, "mark week/stairs class --no-hints").ok();
    let page = text(&folder, "results/feedback/kim.html");
    assert!(page.find("boom").unwrap() < page.find("lines above").unwrap());
}
