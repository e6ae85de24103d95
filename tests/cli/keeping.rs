//! What `mark` and `cases` do with the files that are already in their folder. A student who has
//! handed in no source gets a row and a page too, so these tests build nothing.

use std::fs;

use tempfile::TempDir;

use crate::support::{BYEOL, Ran, Run, answer, byeol, names_in, wait_until};

struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn names(&self, folder: &str) -> String {
        names_in(&self.0.path().join(folder)).join(" ")
    }

    fn run(&self, arguments: &str) -> Ran {
        byeol(arguments).current_dir(&self.0).run()
    }

    fn students(&self, arguments: &str) -> Vec<String> {
        let rows = self.run(&format!("mark 2438 {arguments} --json")).json()["students"].take();
        let rows = rows.as_array().unwrap().iter();
        rows.map(|row| row["student"].as_str().unwrap().into())
            .collect()
    }
}

#[test]
fn mark_keeps_whatever_it_replaces() {
    let desk = Desk::with(&[
        ("class/kim.hwp", ""),
        ("late/lee.hwp", ""),
        ("out/grades.csv", "my own"),
        ("out/feedback/kim.html", "my words"),
        ("out/feedback/all.html", "for all"),
    ]);
    assert!(
        !desk
            .run("mark 2438 class -o new")
            .stderr
            .contains("earlier")
    );
    assert_eq!(desk.names("new"), "feedback grades.csv");

    let said = desk.run("mark 2438 class -o out").stderr.replace('\\', "/");
    assert!(said.contains("are kept in 'out/earlier/1'"), "{said}");
    assert_eq!(desk.read("out/earlier/1/grades.csv"), "my own");
    assert_eq!(desk.read("out/earlier/1/feedback/kim.html"), "my words");

    let first =
        ["grades.csv", "feedback/kim.html"].map(|name| (name, desk.read(&format!("out/{name}"))));
    desk.run("mark 2438 late -o out").ok();
    for (name, text) in first {
        assert_eq!(desk.read(&format!("out/earlier/2/{name}")), text);
    }
    assert_eq!(desk.names("out"), "earlier feedback grades.csv");
    assert_eq!(desk.names("out/feedback"), "all.html lee.html");
}

#[test]
fn results_in_the_classs_folder_are_no_students() {
    for results in ["class", "class/results", "class/marked/first"] {
        let desk = Desk::with(&[("class/kim.hwp", ""), ("class/lee/feedback/a.html", "")]);
        for _ in 0..3 {
            assert_eq!(
                desk.students(&format!("class -o {results}")),
                ["kim", "lee"]
            );
        }
        assert_eq!(desk.students("class -o class/again"), ["kim", "lee"]);
        desk.write("class/again/notes.txt", "");
        assert_eq!(desk.students("class"), ["kim", "lee"]);
    }
}

#[test]
fn a_student_who_hands_in_results_too_is_still_marked() {
    let desk = Desk::with(&[
        ("class/kim/grades.csv", ""),
        ("class/kim/feedback/kim.html", ""),
        ("class/kim/star.py", ""),
        ("class/lee.hwp", ""),
    ]);
    assert_eq!(desk.students("class"), ["kim", "lee"]);
}

#[test]
fn a_folder_takes_one_byeol_at_a_time_and_a_killed_one_holds_nothing() {
    let desk = Desk::with(&[
        ("slow/kim.rs", "fn main() { loop { std::thread::park() } }"),
        ("class/lee.hwp", ""),
        ("out/grades.csv", "my own"),
    ]);
    let mut first = byeol("mark 2438 slow -o out --time-limit 1000")
        .current_dir(&desk.0)
        .env("TMPDIR", desk.0.path())
        .spawn()
        .unwrap();
    wait_until(|| desk.names("out").contains(".byeol-draft"));
    let refused =
        ["mark 2438 class -o out/../out", "cases 2438 out"].map(|second| desk.run(second));
    first.kill().unwrap();
    first.wait().unwrap();
    for ran in refused {
        ran.refused("another byeol is already writing to");
    }
    assert_eq!(desk.read("out/grades.csv"), "my own");
    desk.run("mark 2438 class -o out").ok();
    assert_eq!(desk.names("out"), "earlier feedback grades.csv");
}

#[test]
fn new_cases_leave_no_stale_one() {
    let desk = Desk::with(&[
        ("c/notes.txt", ""),
        ("c/edge-12.in", "12"),
        ("c/edge-12.out", &answer(2439, 12)),
        ("c/sample-3.in", "3\r\n"),
        ("c/sample-3.out", &answer(2439, 3).replace('\n', "\r\n")),
    ]);
    let rule = "version = 1\nname = 'a'\nunit = ['*']\ncopies = ['XX', 'X']\ninputs = [1, 2, 50]";
    desk.write("old.toml", rule);
    desk.run("cases old.toml c").ok();
    desk.run("cases 2439 c --sizes 1-9").ok();
    assert!(desk.names("c/earlier/1").contains("old-50.in old-50.out"));
    for (name, text) in [
        ("2439-3.ans", "stale"),
        ("ten.in", "10\r\n"),
        ("ten.ans", "stale"),
    ] {
        desk.write(&format!("c/{name}"), text);
    }

    let said = desk
        .run("cases 2439 c --sizes 3,10")
        .stderr
        .replace('\\', "/");
    assert!(
        said.contains("'c/earlier/2'") && said.contains("2 other"),
        "{said}"
    );
    assert_eq!(
        desk.names("c"),
        "2439-03.in 2439-03.out 2439-10.in 2439-10.out earlier \
         edge-12.in edge-12.out notes.txt sample-3.in sample-3.out"
    );
    assert_eq!(desk.names("c/earlier/2").split(' ').count(), 21);
    let mut check = byeol("check c --");
    let checked = check
        .args([BYEOL, "print", "2439"])
        .current_dir(&desk.0)
        .run();
    assert!(checked.ok().contains("all 4 inputs"));
}

#[test]
fn cases_that_cannot_all_be_written_change_nothing() {
    let desk = Desk::with(&[("c/2438-2.in/in the way", ""), ("d/earlier", "mine")]);
    desk.run("cases 2438 c --sizes 1").ok();
    desk.write("c/2438-1.out", "edited");
    desk.run("cases 2438 c --sizes 1-3").refused("2438-2.in");
    assert_eq!(desk.names("c"), "2438-1.in 2438-1.out 2438-2.in");
    assert_eq!(desk.read("c/2438-1.out"), "edited");
    desk.run("cases 2438 d").refused("in the way");
    assert_eq!(desk.names("d"), "earlier");
}

#[test]
fn faults_in_cases_reach_the_teacher() {
    let desk = Desk::with(&[
        ("class/kim.hwp", ""),
        ("c/1.in", "1"),
        ("c/1.out", "*"),
        ("c/2.in", "2"),
        ("c/2.out", ""),
    ]);
    let commands = ["check c --saved c/1.out", "mark c class --json"];
    for command in commands {
        let ran = desk.run(command);
        assert!(ran.stderr.contains("'c/2.out' is empty"), "{ran:?}");
        ran.ok();
    }
    desk.write("c/2.in", "1\n");
    for command in commands {
        desk.run(command)
            .refused("'c/1.out' and 'c/2.out' give different answers");
    }
}
