//! When two names or ids are one student, and when they are two.

use super::*;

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
fn an_id_with_two_names_is_one_student_only_in_two_exports() {
    let [ann, bo] =
        ["Ann Lee", "Bo Kim"].map(|name| format!("5-1 - {name} - Dec 5, 2024 105 PM - a.py"));
    check(&[&ann, &bo], &["Ann Lee #5?: a.py", "Bo Kim #5?: a.py"]);
    check_all(&[&[&ann], &[&bo]], &["Ann Lee #5?: a.py, a.py@1.0"]);
}
