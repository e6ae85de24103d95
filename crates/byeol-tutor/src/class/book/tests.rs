use byeol_core::Language;
use encoding_rs::{EUC_KR, WINDOWS_1252};

use super::*;
use crate::class::{Enrolled, Listing, Path, Roster};

fn students(class: &[&str]) -> Vec<Enrolled> {
    let path = |name: &&str| Path {
        pieces: vec![(*name).into()],
        is_folder: false,
        modified: 0,
    };
    let listing = Listing {
        name: String::new(),
        paths: class.iter().map(path).collect(),
    };
    let mut roster = Roster::new(&[], None);
    roster.add(&listing, |_| None).unwrap();
    roster.students()
}

/// The students of these files or folders get the totals 1, 2.5, 4 and so on, by name.
fn fill(file: &[u8], column: &str, class: &[&str]) -> Filled {
    let students = students(class);
    let totals = students
        .iter()
        .zip(0..)
        .map(|(it, at)| (&it.student, Some(1.0 + 1.5 * f64::from(at))));
    Book::read(file, column)
        .unwrap()
        .filled(&Vec::from_iter(totals))
}

/// `«…»` in `table` is what is added. The notes are returned.
#[track_caller]
fn check(table: &str, column: &str, class: &[&str]) -> String {
    let before: String = table.split(['«', '»']).step_by(2).collect();
    let filled = fill(before.as_bytes(), column, class);
    assert_eq!(
        String::from_utf8(filled.file).unwrap(),
        table.replace(['«', '»'], "")
    );
    Vec::from_iter(filled.notes.iter().map(|note| note.get(Language::English))).join("\n")
}

const CLASS: [&str; 2] = ["00241234_김민준.py", "이서연_20249876.py"];

#[test]
fn only_the_column_changes_in_each_encoding() {
    let table = "3주차;;\r\n\r\n학번;이름;비고«;3주차»\r\n241234;김민준;\"a;\"\"b\"\"\r\nc\"«;1»\r\n007;박지호«;;»\r\n20249876;Lee;=1+1«;2.5»";
    let before: String = table.split(['«', '»']).step_by(2).collect();
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| EUC_KR.encode(text).0.into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for encode in encodings {
        let filled = fill(&encode(&before), "3주차", &CLASS);
        assert_eq!(filled.file, encode(&table.replace(['«', '»'], "")));
        assert!(filled.notes.is_empty() && filled.entered == 2);
    }
}

#[test]
fn excel_still_reads_what_is_added() {
    let german = |text| WINDOWS_1252.encode(text).0.into_owned();
    let table = german("sep=;\nName;Übung\nMüller, Jörg;\nZoë Groß;\n");
    let filled = fill(&table, "übung", &["Jörg Müller.py", "Zoë Groß.py"]);
    assert_eq!(
        filled.file,
        german("sep=;\nName;Übung\nMüller, Jörg;1\nZoë Groß;2,5\n")
    );
    check(
        "«\u{feff}»Name«,\"3주차, 별\"»\nkim«,1»\n",
        "3주차, 별",
        &["kim.py"],
    );
    check("Name«,'=1+1»\nkim«,1»\n", "=1+1", &["kim.py"]);
}

#[test]
fn a_table_that_was_typed_or_saved_on_a_mac_is_read() {
    check(
        "Name, Major, Week 2, Week 3\nkim, \"Maths, Art\", 9,«1»\n",
        "Week 3",
        &["kim.py"],
    );
    check(
        "Name,\u{1107}\u{1167}\u{11af}\nkim,«1»\n",
        "별",
        &["kim.py"],
    );
}

#[test]
fn each_systems_gradebook_is_filled() {
    let canvas = ["kimminjun_101_1_a.py", "kimminjun_102_2_a.py"];
    check(
        "Student,ID,SIS User ID,Week 3 (812),Week 3 (late)\n    Points Possible,,,10.00,\n\"Kim, Minjun\",102,7,«2.5»,101\n\"Kim, Minjun\",101,8,«1»,\n",
        "Week 3",
        &canvas,
    );
    let moodle = [
        "김민준_1_assignsubmission_file_a.py",
        "김민준_2_assignsubmission_file_a.py",
    ];
    check(
        "식별자,이름,성적\n참가자 2,김민준,«2.5»\n참가자 1,김민준,«1»\n참가자 3,이서연,9\n",
        "성적",
        &moodle,
    );
    check(
        "Identifiant,Nom,Note\nParticipant2,김민준,«2.5»\nParticipant1,김민준,«1»\n",
        "Note",
        &moodle,
    );
    check(
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Week 3 [Total Pts: 10 Score] |66\"«\t»«Quiz»\n\"Kim\"\t\"M\"\t\"mkim\"\t\"\"«\t\"1\"»\n",
        "Quiz",
        &["Week 3_mkim_attempt_2024-12-05-11-49-00_a.py"],
    );
    check(
        "OrgDefinedId,Last Name,First Name,«Week 3,»End-of-Line Indicator\n#001,Lee,Ann,«1,»#\n#002,Lee,Bo,«,»#\n",
        "Week 3",
        &["11-500 - Ann Lee - Dec 5, 2024 1149 AM - a.py"],
    );
    for heading in [
        "Week 3 [Total Pts: 10 Score] |66",
        "Week 3 Points Grade <Numeric MaxPoints:10>",
        "Assignment: Week 3 (Real)",
    ] {
        check(&format!("Name,{heading}\nkim,«1»\n"), "Week 3", &["kim.py"]);
    }
}

#[test]
fn a_rows_number_or_a_score_is_no_id() {
    let class = [
        "김민준_2_assignsubmission_file_a.py",
        "이서연_1_assignsubmission_file_a.py",
    ];
    for heading in ["번호", "ID"] {
        let table = format!("{heading},이름,1주차,2주차\n1,김민준,1,«1»\n2,이서연,2,«2.5»\n");
        assert_eq!(check(&table, "2주차", &class), "");
    }
}

#[test]
fn nobody_gets_anothers_total() {
    let namesakes = "학번,이름,과제\n11111,김민준,\n22222,김민준,\n";
    let notes = check(namesakes, "과제", &["김민준.py", "최유나.py"]);
    assert!(
        notes.contains("no row for them: 최유나") && notes.contains("is theirs: 김민준"),
        "{notes}"
    );
    // The number in the file's own name tells which of them it is.
    check(
        "학번,이름,과제\n11111,김민준,\n22222,김민준,«1»\n",
        "과제",
        &["김민준_7_assignsubmission_file_22222.py"],
    );
    let two = [
        "김민준_7_assignsubmission_file_a.py",
        "김민준_8_assignsubmission_file_a.py",
    ];
    assert!(check("이름,과제\n김민준,\n", "과제", &two).contains("김민준 (7), 김민준 (8)"));
    let mistyped = "학번,이름,과제\n11111,김민준,\n22222,이서연,\n";
    assert!(check(mistyped, "과제", &["22222_김민준.py"]).contains("is theirs: 김민준 (22222)"));
    let both = "학번,이름,과제\n11111,김민준,«1»\n22222,이서연,«2.5»\n";
    let notes = check(both, "과제", &["22222_김민준.py", "22222_이서연.py"]);
    assert!(notes.contains("another id for them: 김민준"), "{notes}");
}

#[test]
fn a_groups_total_goes_to_no_student_with_its_id() {
    let notes = check(
        "Identifier,Full name,Grade\nParticipant 7,Ann Lee,\nParticipant 8,Bo Kim,\n",
        "Grade",
        &["Group A_7_assignsubmission_file_a.py"],
    );
    assert!(notes.contains("no row for them: Group A"), "{notes}");
    let notes = check(
        "Identifier,Full name,Group,Grade\nParticipant 48100,Ann Lee,Blue,\n\
         Participant 48101,Bo Kim,Red,\nParticipant 48102,Cy Oh,Red,\n",
        "Grade",
        &["Red_48100_assignsubmission_file_a.py"],
    );
    assert!(notes.contains("is theirs: Red"), "{notes}");
}

#[test]
fn only_a_worksheet_that_names_them_as_groups_shows_groups() {
    let class = students(&["Red_7_assignsubmission_file_a.py"]);
    for (table, are_groups) in [
        (
            "Identifiant,Nom,Groupe\nParticipant 1,Ann,Red\nParticipant 2,Bo,Red\n",
            true,
        ),
        (
            "Identifiant,Nom,Groupe\nParticipant 7,Red,Red\nParticipant 2,Bo,\n",
            false,
        ),
        (
            "Identifier,Grade,Full name\nParticipant 7,,Red\nParticipant 2,,Bo\n",
            false,
        ),
        ("ID,Class,Nickname\n7,1,Red\n", false),
    ] {
        let book = Book::read(table.as_bytes(), "Week 3").unwrap();
        assert_eq!(
            book.has_as_groups(&[&class[0].student]),
            are_groups,
            "{table}"
        );
    }
}

#[test]
fn what_cannot_be_filled_is_refused() {
    let cp949 = EUC_KR.encode("학번,이름\n1,김민준\n").0;
    for (file, column, cause) in [
        (&b"PK\x03\x04"[..], "a", "NotCsv"),
        (b"<html><table>", "a", "NotCsv"),
        (b"\xff\xfei\0d\0\n\0\x3d\xd8", "a", "NotCsv"),
        (b"\xfe\xff\0i\0d\0\n\0k\0", "a", "NotCsv"),
        (b"", "a", "NoHeader"),
        (b"20241234,kim\n20249876,lee\n", "a", "NoHeader"),
        (b"id,name\n1,kim\n2,\"lee\n", "a", "OpenQuote(3)"),
        (b"name,a,a\nkim,,\n", "a", "TwoColumns"),
        (b"name,a\nkim,\n", "Name", "ColumnSaysWho"),
        (b"name,a\nkim,\n", " ", "NoColumnName"),
        (&cp949, "🌟", "Unwritable"),
    ] {
        assert_eq!(
            format!("{:?}", Book::read(file, column).err().unwrap()),
            cause
        );
    }
}
