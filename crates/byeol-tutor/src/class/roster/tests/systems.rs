//! The export of each learning system.

use byeol_core::Language;

use super::*;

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
fn moodles_groups_get_no_feedback_by_their_ids() {
    for (names, are_groups) in [
        (["Group A_1", "Team Rocket_2"], true),
        (["1조_1", "화요일 B조_2"], true),
        (["그룹 1-1_1", "모둠2_2"], true),
        (["Red_1", "Default group"], true),
        (["Group A-Ann Lee_1", "Group A-Bo Kim_2"], false),
        (["민준 조_1", "서연 조_2"], false),
        (["김민준 3조_1", "이서연 3조_2"], false),
        (["Team Lee_1", "Ann Lee_2"], false),
    ] {
        let paths = names.map(|name| format!("{name}_assignsubmission_file/a.py"));
        let mut roster = Roster::new(&[], None);
        roster
            .add(&listing(&[&paths[0], &paths[1]]), |_| None)
            .unwrap();
        assert_eq!(roster.notes.len(), usize::from(are_groups), "{names:?}");
        for Enrolled { student, .. } in roster.students() {
            assert_eq!(student.moodle_folders.is_empty(), are_groups, "{names:?}");
        }
    }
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
