use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

#[test]
fn prints_the_triangle_with_its_padding() {
    let rows = [
        "     *     ",
        "    * *    ",
        "   *****   ",
        "  *     *  ",
        " * *   * * ",
        "***** *****",
    ];
    for name in ["2448", "11", "SIERPINSKI", "２４４８"] {
        assert_eq!(
            byeol("print").args([name, "6"]).run().ok(),
            rows.join("\n") + "\n"
        );
    }
}

#[test]
fn windows_padding_and_stars() {
    for (arguments, expected) in [
        ("2448 3 --pad none", "  *\n * *\n*****\n"),
        ("2438 2 --pad full", "* \n**\n"),
        ("2438 9 --rows 3", "***\n"),
        ("2438 9 --rows -2", "*\n**\n"),
        ("2438 3 --rows 2-99999999999999999999999", "**\n***\n"),
        ("2448 3 --cols 4-", "  \n* \n**\n"),
        ("2445 3 --rows 1-2 --cols 2-4", "\n*\n"),
        (
            "2448 1610612736 --rows 1610612735- --cols 3221225467-",
            " * * \n*****\n",
        ),
        ("2439 2 --star 별", "  별\n별별\n"),
        ("2439 2 --star ⭐\u{fe0f}", "  ⭐\n⭐⭐\n"),
        ("2439 2 --star -", " -\n--\n"),
    ] {
        assert_eq!(
            byeol(&format!("print {arguments}")).run().ok(),
            expected,
            "{arguments}"
        );
    }
}

#[test]
fn n_is_read_however_it_was_saved() {
    let expected = byeol("print 2448 3072 --rows 7 --cols 3060-3080")
        .run()
        .ok();
    let typed = [
        "3072",
        "3072\r\n",
        "3072\r",
        "\n \r\n\t3072  \nmore\n",
        "\u{feff}3072\n",
        "３０７２\n",
        "3,072\n",
        "\"3072\" \r\n",
    ];
    let mut inputs: Vec<Vec<u8>> = typed.map(Vec::from).into();
    inputs.extend([
        utf16("\u{feff}3072\r\n", u16::to_le_bytes),
        utf16("\u{feff}\r\n3072", u16::to_be_bytes),
        encoding_rs::EUC_KR.encode("３０７２\r\n").0.into(),
    ]);
    for input in inputs {
        let ran = byeol("print 2448 --rows 7 --cols 3060-3080").run_with(&input);
        assert_eq!(ran.stderr, "", "{input:?}");
        assert_eq!(ran.ok(), expected, "{input:?}");
    }
}

#[test]
fn does_not_wait_for_the_end_of_input() {
    let mut child = byeol("print 2438")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(b"2\n").unwrap();
    wait_until(|| child.try_wait().unwrap().is_some());
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, words) in [
        ("2448 10", "6 and 12"),
        ("2448 10", "3*2^k"),
        ("2448 0", "smallest valid size is 3"),
        ("2448 -3", "negative"),
        ("2448 twelve", "whole number"),
        ("2448 1,2", "whole number"),
        ("2448 1234567890123456789012345678901234567890", "too large"),
        ("2448 3221225472", "1610612736"),
        ("2448 1610612736", "--rows and --cols"),
        ("2448", "empty"),
        ("sierpinsky 3", "2448 (sierpinski)"),
        ("2448 3 --rows 4", "outside"),
        ("2448 3 --cols 6-", "outside"),
        ("2448 3 --rows 0", "count from 1"),
        ("2448 3 --rows 3-2", "smaller number first"),
        ("2448 3 --rows -", "not a range"),
        ("2448 3 --star ab", "one character"),
        ("2448 3 --star \u{7}", "U+0007"),
        ("2448 3 --pad some", "judge, none, full"),
        ("2448 3 --scale 2", "for pictures"),
        ("2448 3 --scale 0 -o no/a.png", "0 px"),
        ("2448 3 --scale 4x0 -o no/a.svg", "0 px"),
        ("2448 3 --scale 1x400000 -o no/a.png", "1,000,000"),
        ("2448 3 --scale 4x -o no/a.png", "4x7"),
        ("2448 3 --star x -o no/a.png", "for text"),
        ("2448 3 -o no/a.pdf", ".png or .svg"),
        ("2448 98304 -o no/a.png", "2^34"),
        ("2448 786432 --rows 1 -o no/a.png", "1,000,000"),
        ("2448 6144 -o no/a.svg", "2^25"),
    ] {
        byeol(&format!("print {arguments}")).run().refused(words);
    }
}

#[test]
fn endless_input_is_refused() {
    for byte in [0, b'\n', b'7'] {
        byeol("print 2448")
            .run_with(&vec![byte; 1 << 20])
            .refused("64 KiB");
    }
}

#[test]
fn a_reader_that_leaves_ends_it_quietly() {
    for arguments in ["print 2448 98304", "print 2556 200000"] {
        let mut child = byeol(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn a_file_is_replaced_and_nothing_else_is_left() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("별 1.txt"), "old").unwrap();
    assert_eq!(
        byeol("print 2447 27 -o")
            .arg("별 1.txt")
            .current_dir(&folder)
            .run()
            .ok(),
        ""
    );
    assert_eq!(
        std::fs::read_to_string(folder.path().join("별 1.txt")).unwrap(),
        answer(2447, 27)
    );
    byeol("print 2447 27 -o no/such.txt")
        .current_dir(&folder)
        .run()
        .refused("create the folder");
    assert_eq!(names_in(folder.path()), ["별 1.txt"]);
}

#[test]
fn list_shows_all_23() {
    let list = byeol("list --json").run().json();
    assert_eq!(list["patterns"].as_array().unwrap().len(), 23);
    assert_eq!(list["patterns"][10]["max_n"], 1_610_612_736);
    assert_eq!(byeol("list").run().ok().lines().count(), 24);
}
