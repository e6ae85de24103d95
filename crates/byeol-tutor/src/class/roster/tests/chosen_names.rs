//! Files and folders that students or a teacher named.

use super::*;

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
