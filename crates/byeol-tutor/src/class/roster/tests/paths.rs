//! How paths are read, and which are passed over.

use super::*;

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
