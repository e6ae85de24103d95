//! `byeol mark`, from a learning system's export and back to it.

use std::fs::{self, File};
use std::io::read_to_string;

use encoding_rs::EUC_KR;
use zip::ZipArchive;

use crate::mark::{mark, staircase, teachers_folder, write_zip};
use crate::support::{column, names_in};

fn as_html(code: &str) -> String {
    let escaped = code.replace('<', "&lt;").replace("  ", "&nbsp; ");
    format!("<p>{}</p>", escaped.replace('\n', "</p>\n<p>"))
}

#[test]
fn two_exports_from_moodle_go_back_as_a_gradebook_and_a_zip() {
    let (folder, right, partly) = (teachers_folder(), staircase("i"), staircase("i.min(3)"));
    let (path, typed) = (|name: &str| folder.path().join(name), as_html(&right));
    let first = [
        ("김민준_1_assignsubmission_file_/a.rs", right.as_bytes()),
        (
            "김민준_2_assignsubmission_onlinetext/onlinetext.html",
            typed.as_bytes(),
        ),
        ("최유나_4_assignsubmission_file_a.hwp", b"x"),
    ];
    let late = [
        ("김민준_1_assignsubmission_file_/b.rs", partly.as_bytes()),
        (
            "김민준_2_assignsubmission_onlinetext/onlinetext.html",
            b"<p>Sorry!</p>",
        ),
    ];
    write_zip(&path("first.zip"), &first);
    write_zip(&path("late.zip"), &late);
    let table = "3주차;\r\n식별자;이름;점수\r\n참가자 2;김민준;X\r\n참가자 1;김민준;Y\r\n참가자 3;이서연;\r\n";
    let book = EUC_KR.encode(&table.replace(['X', 'Y'], "")).0.into_owned();
    fs::write(path("book.csv"), &book).unwrap();

    let ran = mark(
        &folder,
        "first.zip late.zip --json --no-hints --gradebook book.csv --column 점수",
    );
    let students = ran.json()["students"].take();
    assert_eq!(column(&students, "id"), ["1", "2", "4"]);
    assert_eq!(
        column(&students, "file"),
        ["b.rs", "onlinetext.html", "a.hwp"]
    );
    assert!(
        ran.stderr.contains("no row for them: 최유나 (4)"),
        "{ran:?}"
    );
    let filled = table.replace('X', "5").replace('Y', "3");
    assert_eq!(
        fs::read(path("results/gradebook.csv")).unwrap(),
        *EUC_KR.encode(&filled).0
    );
    assert_eq!(fs::read(path("book.csv")).unwrap(), book);

    let mut zip = ZipArchive::new(File::open(path("results/feedback.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 3);
    for (within, student) in [
        ("김민준_1_assignsubmission_file_", "김민준 (1)"),
        ("김민준_2_assignsubmission_onlinetext", "김민준 (2)"),
        ("최유나_4_assignsubmission_file_", "최유나"),
    ] {
        let page = read_to_string(zip.by_name(&format!("{within}/feedback.html")).unwrap());
        let saved = fs::read_to_string(path(&format!("results/feedback/{student}.html")));
        assert_eq!(page.unwrap(), saved.unwrap());
    }
    mark(
        &folder,
        "first.zip --gradebook results/gradebook.csv --column 4주차",
    )
    .refused("would be replaced by the new results");

    let is_told_old =
        |stderr: &str, name: &str| stderr.contains(&format!("{name}' was there before"));
    assert!(!is_told_old(&ran.stderr, "gradebook.csv"), "{ran:?}");
    let again = mark(&folder, "first.zip --no-hints");
    assert!(is_told_old(&again.stderr, "gradebook.csv"), "{again:?}");
    assert!(!is_told_old(&again.stderr, "feedback.zip"), "{again:?}");
    write_zip(&path("plain.zip"), &[("kim.rs", right.as_bytes())]);
    let plain = mark(&folder, "plain.zip --no-hints");
    assert!(is_told_old(&plain.stderr, "feedback.zip"), "{plain:?}");
}

#[test]
fn a_worksheet_of_groups_keeps_their_pages_out_of_moodle() {
    let (folder, right) = (teachers_folder(), staircase("i"));
    let path = |name: &str| folder.path().join(name);
    write_zip(
        &path("groups.zip"),
        &[("Red_1_assignsubmission_file/a.rs", right.as_bytes())],
    );
    let table = "Identifier,Full name,Group,Grade\nParticipant 1,Ann,Blue,\n\
                 Participant 2,Bo,Red,\nParticipant 3,Cy,Red,\n";
    fs::write(path("book.csv"), table).unwrap();

    let ran = mark(
        &folder,
        "groups.zip --no-hints --gradebook book.csv --column Grade",
    );
    assert!(ran.stderr.contains("a group assignment"), "{ran:?}");
    assert!(!path("results/feedback.zip").exists());
    assert_eq!(
        fs::read_to_string(path("results/gradebook.csv")).unwrap(),
        table
    );
}

#[test]
fn code_typed_into_blackboard_is_judged_and_a_receipt_is_no_file() {
    let folder = teachers_folder();
    let receipt = |student: &str, typed: &str| {
        format!(
            "Name: {student}\nAssignment: HW_3\n\nSubmission Field:\n{typed}\n\nComments:\nHello\n\nFiles:\nNone\n"
        )
    };
    for (name, content) in [
        (
            "a_lee_attempt_2024-12-05-11-49-00.txt",
            receipt("Ann Lee (a_lee)", &as_html(&staircase("i"))),
        ),
        (
            "bo_attempt_2024-12-05-11-50-00.txt",
            receipt("Bo Kim (bo)", "There is no text."),
        ),
        ("bo_attempt_2024-12-05-11-50-00_star.hwp", String::new()),
    ] {
        fs::write(folder.path().join(format!("class/HW_3_{name}")), content).unwrap();
    }
    let students = mark(&folder, "class --json -o results").json()["students"].take();
    assert_eq!(column(&students, "student"), ["Ann Lee", "Bo Kim"]);
    assert_eq!(column(&students, "id"), ["a_lee", "bo"]);
    assert_eq!(column(&students, "file"), ["submission.txt", "star.hwp"]);
    assert_eq!(students[0]["verdict"], "AC");
    assert_eq!(
        names_in(&folder.path().join("results")),
        ["feedback", "grades.csv"]
    );
}

#[test]
fn a_gradebook_that_cannot_be_filled_is_refused_before_anything_is_written() {
    let folder = teachers_folder();
    fs::write(folder.path().join("class/kim.hwp"), "").unwrap();
    write_zip(
        &folder.path().join("book.xlsx"),
        &[("xl/workbook.xml", b"")],
    );
    mark(&folder, "class --gradebook book.xlsx --column a").refused("CSV UTF-8");
    mark(&folder, "class --gradebook none.csv --column a").refused("no such file");
    mark(&folder, "class --gradebook book.xlsx").refused("--column");
    assert_eq!(names_in(folder.path()), ["book.xlsx", "cases", "class"]);
}
