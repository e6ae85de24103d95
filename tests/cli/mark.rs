//! `byeol mark`, on solutions in Rust, since its compiler is sure to be there.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Ran, Run, byeol, names_in};

/// It prints the stars that `count` gives for each row i.
pub fn staircase(count: &str) -> String {
    format!(
        "fn main() {{ let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();\n\
         for i in 1..=n {{ println!(\"{{}}\", \"*\".repeat({count})); }} }} // <script>"
    )
}

/// A folder that holds the first five cases of 2438.
pub fn teachers_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    byeol("cases 2438 cases --sizes 1-5")
        .current_dir(&folder)
        .run()
        .ok();
    fs::create_dir(folder.path().join("class")).unwrap();
    folder
}

pub fn mark(folder: &TempDir, arguments: &str) -> Ran {
    byeol(&format!("mark cases {arguments}"))
        .current_dir(folder)
        .run()
}

pub fn write_zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn a_zip_that_lies_too_deep_is_named_as_the_cause() {
    let folder = teachers_folder();
    let (path, right) = (folder.path().join("class.zip"), staircase("i"));
    write_zip(&path, &[("a.rs", right.as_bytes())]);
    write_zip(&path, &[("a.zip", &fs::read(&path).unwrap())]);
    let kims = fs::read(&path).unwrap();
    write_zip(&path, &[("kim.zip", &kims), ("lee.rs", right.as_bytes())]);
    let summary = mark(&folder, "class.zip").ok();
    assert!(
        summary.contains("a zip within the student's zip, and was not opened: kim"),
        "{summary}"
    );
}

#[test]
fn every_student_of_a_zip_gets_a_row_and_a_page() {
    let (folder, right, partly) = (teachers_folder(), staircase("i"), staircase("i.min(3)"));
    let inner = folder.path().join("inner.zip");
    write_zip(
        &inner,
        &[
            ("p/src/main.rs", right.as_bytes()),
            ("p/target/junk.rs", b"x"),
        ],
    );
    write_zip(
        &folder.path().join("class.zip"),
        &[
            (
                "김민준_1_assignsubmission_file_/a.rs.txt",
                partly.as_bytes(),
            ),
            ("김민준_1_assignsubmission_file_/b.RS", right.as_bytes()),
            ("김민준_2_assignsubmission_file_/a.txt", partly.as_bytes()),
            ("=1+1_3_assignsubmission_file_/a.hwp", b"x"),
            (
                "lee_4_assignsubmission_file_/p.zip",
                &fs::read(inner).unwrap(),
            ),
            ("oh_5_assignsubmission_file_/p.zip", b"no zip"),
            ("../../up.ipynb", b"{"),
            ("__MACOSX/._a.rs", b"x"),
        ],
    );
    let summary = mark(&folder, "class.zip -o results").ok();
    assert!(
        summary.starts_with("6 students: 2 accepted, 1 not accepted, 3 with nothing")
            && summary.contains("1  cut-off"),
        "{summary}"
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("results/grades.csv")).unwrap(),
        "\u{feff}student,file,verdict,passed,total,finding,note,id\r\n\
         '=1+1,a.hwp,,0,5,,there is no source file,3\r\n\
         lee,p.zip/p/src/main.rs,AC,5,5,,,4\r\n\
         oh,p.zip,,0,5,,\"'p.zip' is not a zip, or is damaged\",5\r\n\
         up,up.ipynb,,0,5,,it is not a notebook that can be read,\r\n\
         김민준 (1),b.RS,AC,5,5,,the best of 2 files,1\r\n\
         김민준 (2),a.txt,WA,3,5,cut-off,N = 4: every row is right up to column 3 and stops there,2\r\n"
    );
    assert_eq!(names_in(&folder.path().join("results/feedback")).len(), 6);
    let page = fs::read_to_string(folder.path().join("results/feedback/김민준 (2).html")).unwrap();
    assert!(
        page.contains("***<mark>*</mark>")
            && page.contains("&lt;script&gt;")
            && !page.contains("<script"),
        "{page}"
    );
    assert_eq!(
        names_in(folder.path()),
        ["cases", "class", "class.zip", "inner.zip", "results"]
    );
}

#[test]
fn new_results_replace_only_the_old_and_only_when_complete() {
    let folder = teachers_folder();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("class/kim.hwp"), "").unwrap();
    mark(&folder, "class -o class/out").ok();
    fs::copy(
        path("class/out/feedback/kim.html"),
        path("class/out/feedback/my copy.html"),
    )
    .unwrap();
    fs::write(path("class/out/notes.txt"), "mine").unwrap();
    let earlier = fs::read(path("class/out/grades.csv")).unwrap();

    fs::remove_file(path("class/kim.hwp")).unwrap();
    fs::write(path("class/lee.rs"), staircase("i")).unwrap();
    byeol("mark cases class -o class/out")
        .env("BYEOL_RUSTC", "no-such-compiler")
        .current_dir(&folder)
        .run()
        .refused("BYEOL_RUSTC");
    fs::create_dir(path("class/out/feedback/lee.html")).unwrap();
    mark(&folder, "class -o class/out").refused("cannot replace");
    assert_eq!(fs::read(path("class/out/grades.csv")).unwrap(), earlier);

    fs::remove_dir(path("class/out/feedback/lee.html")).unwrap();
    let students = mark(&folder, "class -o class/out --json").json()["students"].take();
    assert_eq!(
        students,
        serde_json::json!([{"student": "lee", "id": null, "file": "lee.rs", "verdict": "AC", "passed": 5, "total": 5, "finding": null, "note": "", "hints": []}])
    );
    assert_eq!(
        names_in(&path("class/out")),
        ["earlier", "feedback", "grades.csv", "notes.txt"]
    );
    assert_eq!(
        names_in(&path("class/out/feedback")),
        ["lee.html", "my copy.html"]
    );
}

#[test]
fn an_endless_loop_is_not_given_every_input() {
    let folder = teachers_folder();
    fs::write(folder.path().join("class/kim.rs"), "fn main() { loop {} }").unwrap();
    let student = mark(&folder, "class --json --time-limit 0.05").json()["students"][0].take();
    assert!(
        student["verdict"] == "TLE" && student["note"].as_str().unwrap().contains("last 2 inputs"),
        "{student}"
    );
    assert_eq!(names_in(folder.path()), ["cases", "class"]);
}

#[test]
fn what_is_no_class_is_refused_before_anything_is_written() {
    let folder = teachers_folder();
    let path = folder.path().join("huge.zip");
    write_zip(&path, &[("a.rs", b"x"), ("b.rs", b"x")]);
    // Each entry of the directory claims 3.75 GiB.
    let mut bytes = fs::read(&path).unwrap();
    let entries: Vec<_> = (0..bytes.len())
        .filter(|&at| bytes[at..].starts_with(b"PK\x01\x02"))
        .collect();
    entries.into_iter().for_each(|at| bytes[at + 27] = 0xf0);
    fs::write(&path, bytes).unwrap();
    mark(&folder, "huge.zip").refused("4 GiB when unpacked");
    mark(&folder, "class").refused("no submissions");
    mark(&folder, "cases/2438-1.in").refused("not a zip");
    mark(&folder, "none").refused("no such file");
    assert_eq!(names_in(folder.path()), ["cases", "class", "huge.zip"]);
}

/// Where Landlock is missing, none of these is run.
#[test]
fn a_students_program_reaches_nothing_of_the_teachers_or_that_is_said() {
    let (folder, listener) = (
        teachers_folder(),
        std::net::TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let [answer, classmate, notes] =
        ["cases/2438-1.out", "class/kim.hwp", "notes.txt"].map(|name| folder.path().join(name));
    fs::write(&classmate, "").unwrap();
    let attempts = [
        ("answer", format!("std::fs::read({answer:?})")),
        ("classmate", format!("std::fs::read({classmate:?})")),
        ("writer", format!("std::fs::write({notes:?}, \"\")")),
        (
            "caller",
            format!(
                "std::net::TcpStream::connect(\"{}\")",
                listener.local_addr().unwrap()
            ),
        ),
        ("builder", format!("Ok::<_, ()>(include_str!({answer:?}))")),
        ("tidy", "std::fs::write(\"own.txt\", \"\")".to_owned()),
    ];
    for (student, attempt) in &attempts {
        let source = staircase(&format!("i * usize::from({attempt}.is_ok())"));
        fs::write(folder.path().join(format!("class/{student}.rs")), source).unwrap();
    }
    let ran = mark(&folder, "class --json");
    let rows = ran.json()["students"].take();
    let accepted = rows
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["verdict"] == "AC");
    let succeeded: Vec<_> = accepted
        .map(|row| row["student"].as_str().unwrap())
        .collect();
    let expected: &[&str] = match &ran.stderr {
        said if said.contains("nothing is confined") => &[],
        said if said.contains("can use the network") => &["caller", "tidy"],
        _ => &["tidy"],
    };
    assert_eq!(succeeded, expected, "{ran:?}");
    assert!(!notes.exists());
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed_to_a_classmate() {
    let folder = teachers_folder();
    fs::write(folder.path().join("class/kim.rs"), staircase("i")).unwrap();
    std::os::unix::fs::symlink("kim.rs", folder.path().join("class/lee.rs")).unwrap();
    let students = mark(&folder, "class --json").json()["students"].take();
    assert_eq!(students[0]["verdict"], "AC");
    assert_eq!(students[1]["note"], "it is a link or a device, not a file");
}
