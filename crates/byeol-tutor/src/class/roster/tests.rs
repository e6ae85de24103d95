use std::collections::HashSet;

use byeol_core::Language;

use super::*;

fn raw(bytes: &[u8]) -> RawPath {
    RawPath {
        bytes: bytes.into(),
        is_utf8: false,
        is_folder: bytes.ends_with(b"/"),
        modified: 0,
    }
}

fn listing(names: &[&str]) -> Listing {
    let paths = Vec::from_iter(names.iter().map(|name| raw(name.as_bytes())));
    Listing {
        name: "export".into(),
        paths: paths_of(&paths),
    }
}

/// `NAME #ID: FILES` for each. A `?` marks a doubt, `@` a later export and attempt, and `!` lateness.
fn lines(roster: Roster) -> Vec<String> {
    let file = |File { name, origin, .. }: &File| {
        let turn = format!("@{}.{}", origin.export, origin.attempt);
        format!(
            "{name}{}{}",
            turn.replace("@0.0", ""),
            "!".repeat(origin.late.into())
        )
    };
    let line = |Enrolled { student, files }| {
        let id = student.id.map(|id| format!(" #{id}")).unwrap_or_default();
        let doubt = if student.notes.is_empty() { "" } else { "?" };
        let files = Vec::from_iter(files.iter().map(file)).join(", ");
        format!("{}{id}{doubt}: {files}", student.name)
    };
    roster.students().into_iter().map(line).collect()
}

#[track_caller]
fn check_all(exports: &[&[&str]], expected: &[&str]) {
    let mut roster = Roster::new(&["tree".into(), "box".into()], None);
    for names in exports {
        roster.add(&listing(names), |_| None).unwrap();
    }
    assert_eq!(lines(roster), expected);
}

#[track_caller]
fn check(names: &[&str], expected: &[&str]) {
    check_all(&[names], expected);
}

#[test]
fn a_flat_export_is_named_by_its_files() {
    check(
        &[
            "과제/",
            "과제/kim.mj.py",
            "과제/kim.mj (1).py.txt",
            "과제/ann(2026).C",
            "과제/park.zip",
            "과제/.DS_Store",
            "__MACOSX/과제/._kim.py",
        ],
        &[
            "ann(2026): ann(2026).C",
            "kim.mj?: kim.mj.py, kim.mj (1).py.txt",
            "park: park.zip",
        ],
    );
    assert_eq!(resubmission("kim.mj (12).py.txt"), 12);
}

#[test]
fn moodles_namesakes_stay_two() {
    check(
        &[
            "김민준_48100_assignsubmission_file_/a.py",
            "김민준_48100_assignsubmission_onlinetext_/onlinetext.html",
            "김민준_48101_assignsubmission_file/a.py",
            "Ann_Lee_7_assignsubmission_file_my_star.c",
            "Default group_assignsubmission_file/b.c",
        ],
        &[
            "Ann_Lee #7: my_star.c",
            "Default group: b.c",
            "김민준 (48100) #48100: a.py, onlinetext.html",
            "김민준 (48101) #48101: a.py",
        ],
    );
    check(
        &[
            "반/김_1_assignsubmission_file_/a.py",
            "반/김_1_assignsubmission_file_/b.py",
        ],
        &["김 #1: a.py, b.py"],
    );
    check(
        &[
            "1반/",
            "1반/김_1_assignsubmission_file/a.py",
            "2반/이_2_assignsubmission_file/a.py",
        ],
        &["김 #1: a.py", "이 #2: a.py"],
    );
    check(
        &[
            "Default group_assignsubmission_file/a.c",
            "Default group_assignsubmission_file/b.c",
        ],
        &["Default group: a.c, b.c"],
    );
}

#[test]
fn canvas_gives_the_user_and_who_was_late() {
    check(
        &[
            "kimminjun_101_9001_star.py",
            "kimminjun_101_9002_1_2_b-1.py",
            "kimminjun_LATE_102_9003_star.py",
            "lee_ann_103_text.html",
            "LATE_anon_x7Yq2_9004_a.c",
        ],
        &[
            "anon #x7Yq2: a.c!",
            "kimminjun (101) #101: star.py, 1_2_b-1.py",
            "kimminjun (102) #102: star.py!",
            "lee_ann #103: text.html",
        ],
    );
    check(&["submissions/kim_LATE_7_90_a.py"], &["kim #7: a.py!"]);
}

#[test]
fn a_students_own_name_in_the_form_of_canvas_is_not_taken_for_it() {
    for course in ["hw", "cs"] {
        let names = [
            format!("{course}_3_20241234_kim.py"),
            format!("{course}_3_20249999_lee.py"),
        ];
        let mut roster = Roster::new(&[], None);
        roster
            .add(&listing(&[&names[0], &names[1]]), |_| None)
            .unwrap();
        let ids = Vec::from_iter(
            roster
                .students()
                .into_iter()
                .map(|it| it.student.id.unwrap()),
        );
        assert_eq!(ids, ["20241234", "20249999"]);
    }
    check(
        &["김민준_1_20241234_a.py", "김민준_2_20241234_b.py"],
        &["김민준 #20241234: 김민준_1_20241234_a.py, 김민준_2_20241234_b.py"],
    );
}

#[test]
fn blackboards_attempts_are_in_order_and_its_receipts_name_the_student() {
    let names = [
        "Week_3_kim_mj_attempt_2024-12-05-11-49-00.txt",
        "Week_3_kim_mj_attempt_2024-12-05-11-49-00_new.py",
        "Week_3_kim_mj_attempt_2024-12-04-23-00-00_old_1.py",
        "Week_3_lee_mj_attempt_2024-12-05-10-00-00_a.py",
    ];
    let files = "old_1.py, submission.txt@0.1, new.py@0.1";
    check(
        &names,
        &[&format!("kim_mj #kim_mj: {files}"), "lee_mj #lee_mj: a.py"],
    );
    let mut roster = Roster::new(&[], None);
    let receipt = |_| Some("Name: 김민준 (kim_mj)\n".to_owned());
    roster.add(&listing(&names), receipt).unwrap();
    assert_eq!(lines(roster)[1], format!("김민준 #kim_mj: {files}"));
}

#[test]
fn an_attempt_with_no_user_is_named_by_its_file() {
    for start in ["", "Week 3_"] {
        let [a, b] = ["a.py", "b.py"].map(|it| format!("{start}_attempt_2024-12-05-11-49-00_{it}"));
        let mut roster = Roster::new(&[], None);
        roster.add(&listing(&[&a, &b]), |_| None).unwrap();
        let students = roster.students().into_iter().map(|it| it.student);
        let named = Vec::from_iter(students.map(|it| (it.name, it.id)));
        assert_eq!(named, [(a, None), (b, None)]);
    }
}

#[test]
fn brightspaces_attempts_are_in_the_order_of_their_times() {
    check(
        &[
            "11-500 - Ann Lee - Dec 5, 2024 105 PM - c - 2.py",
            "11-500 - Ann Lee - Dec 5, 2024 1149 AM - b.py",
            "11-500 - Ann Lee - Nov 30, 2024 1159 PM - a.py",
            "12-500 - Ann Lee - Dec 5, 2024 1201 AM/src/a.py",
            "13-500 - 민준 김 - 2024년 12월 5일 오후 105/b.py",
            "13-500 - 민준 김 - 2024년 12월 5일 오전 1105/a.py",
            "index.html",
        ],
        &[
            "Ann Lee (11) #11: a.py, b.py@0.1, c - 2.py@0.2",
            "Ann Lee (12) #12: src/a.py",
            "민준 김 #13: a.py, b.py@0.1",
        ],
    );
}

const TEAMS: [&str; 6] = [
    "Student Work/Submitted files/Kim/Week 9/Version 1/old.py",
    "Student Work/Submitted files/Kim/Week 10/Version 10/b.py",
    "Student Work/Submitted files/Kim/Week 10/Version 2/a.py",
    "Student Work/Submitted files/Lee/Week 9/Version 1/old.py",
    "Student Work/Working files/Lee/Week 10/draft.py",
    "Student Work/Working files/Park/Week 10/draft.py",
];

#[test]
fn only_one_assignment_from_teams_is_marked() {
    let latest = ["Kim: a.py, b.py@0.1", "Lee: "];
    check(&TEAMS, &latest);
    let renamed = TEAMS.map(|path| path.replace("Student Work/Submitted files/", ""));
    check(
        &Vec::from_iter(renamed[..4].iter().map(String::as_str)),
        &latest,
    );

    let earlier = ["Kim: old.py", "Lee: old.py"];
    let mut roster = Roster::new(&[], Some("week 9"));
    roster.add(&listing(&TEAMS), |_| None).unwrap();
    assert_eq!(lines(roster), earlier);

    let (mut roster, mut dated) = (Roster::new(&[], None), listing(&TEAMS));
    (dated.paths[0].modified, dated.paths[3].modified) = (86_400, 86_400);
    roster.add(&dated, |_| None).unwrap();
    assert!(
        roster.notes[0]
            .get(Language::English)
            .contains("Only 'Week 9'")
    );
    assert_eq!(lines(roster), earlier);

    let error = Roster::new(&[], Some("Week 1"))
        .add(&dated, |_| None)
        .unwrap_err();
    assert!(
        error
            .wording(Language::English)
            .1
            .contains("'Week 10', 'Week 9'")
    );
}

#[test]
fn copies_from_google_drive_are_different_students_unless_they_name_one() {
    check(
        &[
            "star.py",
            "star(1).py",
            "main.c",
            "main (1).c",
            "김민준.py",
            "김민준(1).py",
            "20241234.py",
            "20241234(1).py",
            "a - Ann Smith.py",
            "b - Ann Smith.py",
        ],
        &[
            "20241234 #20241234: 20241234.py, 20241234(1).py",
            "Ann Smith: a - Ann Smith.py, b - Ann Smith.py",
            "main?: main.c",
            "main(1)?: main (1).c",
            "star?: star.py",
            "star(1)?: star(1).py",
            "김민준?: 김민준.py, 김민준(1).py",
        ],
    );
}

#[test]
fn a_number_and_a_name_are_read_in_either_order() {
    for (file, student) in [
        ("20241234_김민준.py", "김민준 #20241234"),
        ("김민준-00241234.py", "김민준 #00241234"),
        ("김민준 20241234 (1).py", "김민준 #20241234"),
        ("20241234김민준과제1.py", "김민준 #20241234"),
        (
            "[3주차]컴퓨터공학과_남궁민수(20241234)_별찍기.c",
            "남궁민수 #20241234",
        ),
        ("10991_마름모_2024-12345_김민준B.py", "김민준B #2024-12345"),
        ("hw3_Minjun_Kim_B812345_q2.py", "Minjun Kim #B812345"),
        ("김민준_20249876_20241205.py", "김민준 #20249876"),
        ("1203 김솔아_2442.py", "김솔아 #1203"),
        ("007_김솔.py", "김솔 #007"),
        ("kim_2442.py", "kim"),
        ("김민준_과제_최종.py", "김민준"),
    ] {
        check(&[file], &[&format!("{student}: {file}")]);
    }
}

#[test]
fn one_students_files_stay_together() {
    for (student, files) in [
        (
            "김민준 #20241234",
            [
                "20241234_김민준_1.py",
                "김민준-20241234-트리.py",
                "20241234.c",
            ],
        ),
        (
            "kim #20241234",
            [
                "20241234_kim.py",
                "20241234_kim_first.py",
                "20241234_kim_other.py",
            ],
        ),
        (
            "20241234 #20241234",
            ["20241234_a.py", "20241234_b.py", "20241234_q3.py"],
        ),
        (
            "김민준",
            ["김민준_피라미드.py", "김민준_문제2.py", "김민준.c"],
        ),
        ("ann", ["ann_q1.py", "ann_tree.py", "box-ann.py"]),
        (
            "김민준 #20241234?",
            ["20241234_김민준.py", "김민준.py", "김민준_과제.py"],
        ),
    ] {
        check(&files, &[&format!("{student}: {}", files.join(", "))]);
    }
}

#[test]
fn two_students_stay_apart_and_a_doubt_is_noted() {
    let students = |names: &[&str]| {
        let mut roster = Roster::new(&[], None);
        roster.add(&listing(names), |_| None).unwrap();
        let lines = lines(roster).into_iter();
        Vec::from_iter(lines.map(|line| line.split(':').next().unwrap().to_owned())).join(" | ")
    };
    for (files, expected) in [
        (
            &["20241234_김민준.py", "20239876_김민준.py"][..],
            "김민준 (20239876) #20239876 | 김민준 (20241234) #20241234",
        ),
        (
            &["20241234_김민준.py", "20241243_김민준.py"],
            "김민준 (20241234) #20241234? | 김민준 (20241243) #20241243?",
        ),
        (
            &["20241234_김민준.py", "20241234_이서연.py"],
            "김민준 #20241234? | 이서연 #20241234?",
        ),
        (
            &["11111_김민준.py", "22222_김민준.py", "김민준.py"],
            "김민준? | 김민준 (11111) #11111? | 김민준 (22222) #22222?",
        ),
        (
            &["ann_20241205.py", "bob_20241205.py", "cy_20241205.py"],
            "ann_20241205 | bob_20241205 | cy_20241205",
        ),
        (
            &["김민준_77001.py", "이서연_77001.py", "박지호_77001.py"],
            "김민준 | 박지호 | 이서연",
        ),
        (
            &[
                "student_1.py",
                "student_2.py",
                "minjun_kim.py",
                "minjun_lee.py",
            ],
            "minjun_kim | minjun_lee | student_1 | student_2",
        ),
        (
            &["고양이_민준.py", "고양이_서연.py", "고양이_지호.py"],
            "고양이_민준 | 고양이_서연 | 고양이_지호",
        ),
        (
            &["77001 Kim Minjun.py", "77001 Kim Seoyeon.py"],
            "Kim Minjun #77001? | Kim Seoyeon #77001?",
        ),
        (
            &[
                "김민준_11111_이등변.py",
                "이서연_22222_이등변.py",
                "박지호_33333_이등변.py",
            ],
            "김민준 #11111 | 박지호 #33333 | 이서연 #22222",
        ),
        (&["김민준A.py", "김민준B.py"], "김민준A | 김민준B"),
        (&["김민준_1/a.py", "김민준_2/a.py"], "김민준_1? | 김민준_2?"),
    ] {
        assert_eq!(students(files), expected);
    }
}

#[test]
fn several_exports_are_one_class() {
    let moodle = [
        "김민준_1_assignsubmission_file/a.py",
        "이서연_2_assignsubmission_file/a.py",
    ];
    check_all(
        &[
            &moodle,
            &[
                "김민준_1_assignsubmission_file/b.py",
                "이서연_3_assignsubmission_file/b.py",
            ],
        ],
        &[
            "김민준 #1: a.py, b.py@1.0",
            "이서연 (2) #2?: a.py",
            "이서연 (3) #3?: b.py@1.0",
        ],
    );
    check_all(
        &[
            &moodle,
            &[
                "김민준_8_assignsubmission_file/b.py",
                "이서연_9_assignsubmission_file/b.py",
            ],
        ],
        &["김민준 #1?: a.py, b.py@1.0", "이서연 #2?: a.py, b.py@1.0"],
    );
    check_all(
        &[
            &moodle,
            &["late/20241234_김민준/x.py", "late/20241234_김민준/y.py"],
        ],
        &["김민준 #1?: a.py, x.py@1.0, y.py@1.0", "이서연 #2: a.py"],
    );
    check_all(
        &[&["ann/a.py", "bob/a.py"], &["ann/x.py", "ann/y.py"]],
        &["ann: a.py, x.py@1.0, y.py@1.0", "bob: a.py"],
    );
    check_all(
        &[&["star.py"], &["star.py"]],
        &["star?: star.py", "star+?: star.py@1.0"],
    );
}

#[test]
fn no_two_students_have_one_name() {
    check(
        &[
            "a_1_assignsubmission_file_/",
            "a_2_assignsubmission_file_/",
            "a (1)/",
        ],
        &["a (1) #1: ", "a (2) #2: ", "a (1)+: "],
    );
}

#[test]
fn leftovers_are_passed_over_and_their_student_is_not() {
    check(
        &[
            "bin/p/star.cpp",
            "bin/p/pch.cpp",
            "bin/p/x64/Debug/a.c",
            "kim/.vs/a.c",
            "kim/bin/a.c",
            "lee/",
        ],
        &["bin: p/star.cpp", "kim: ", "lee: "],
    );
    check(&["kim/", "kim/star.py"], &["kim: star.py"]);
    check(&["kim.py"], &["kim: kim.py"]);
}

#[test]
fn names_are_read_as_hangul_and_lead_nowhere() {
    for bytes in [
        &b"../\xb1\xe8\\a.py"[..],
        "/\u{1100}\u{1175}\u{11b7}/./a.py".as_bytes(),
    ] {
        assert_eq!(paths_of(&[raw(bytes)])[0].pieces, ["김", "a.py"]);
    }
}

#[test]
fn an_id_with_two_names_is_one_student_only_in_two_exports() {
    let [ann, bo] =
        ["Ann Lee", "Bo Kim"].map(|name| format!("5-1 - {name} - Dec 5, 2024 105 PM - a.py"));
    check(&[&ann, &bo], &["Ann Lee #5?: a.py", "Bo Kim #5?: a.py"]);
    check_all(&[&[&ann], &[&bo]], &["Ann Lee #5?: a.py, a.py@1.0"]);
}

const PIECES: &str = "(김민준|kim|Ann|star|anon|LATE|[_/ .-]|\\(1\\)|7|2024|12345|\\.py|text\\.html\
    |_assignsubmission_|_attempt_2024-12-05-11-49-00|1-2 - | - Dec 5, 2024 105 PM\
    |Submitted files/|/Version 1/){0,9}";

proptest::proptest! {
    #[test]
    fn no_file_is_given_out_twice_and_no_name(names in proptest::collection::vec(PIECES, 0..6)) {
        let mut roster = Roster::new(&[], None);
        let names = Vec::from_iter(names.iter().map(String::as_str));
        roster.add(&listing(&names), |_| None).unwrap();
        let (mut files, mut names) = (HashSet::new(), HashSet::new());
        for Enrolled { student, files: own } in roster.students() {
            assert!(names.insert(student.name));
            assert!(own.iter().all(|file| files.insert(file.index)));
        }
    }
}
