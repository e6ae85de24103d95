//! `check` and `cases`, with byeol itself and Rust programs as the solutions.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn submission(ran: &Ran) -> Value {
    ran.json()["submissions"][0].take()
}

#[test]
fn a_command_is_run_on_every_input_in_order() {
    let ran = byeol("check 2447 --json --")
        .args([BYEOL, "print", "2447"])
        .run();
    let found = submission(&ran);
    let sizes: Vec<_> = found["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["n"].clone())
        .collect();
    assert_eq!(sizes, [3, 9, 27, 81, 243, 729, 2187]);
    assert_eq!(
        (ran.status, &found["verdict"], &found["failed_n"]),
        (Some(0), &json!("AC"), &Value::Null)
    );
}

#[test]
fn it_stops_at_the_first_failure_unless_told_to_go_on() {
    for (flag, cases) in [("", 1), ("--all", 11), ("-n 24", 1)] {
        let ran = byeol(&format!("check 2448 --json {flag} --"))
            .args([BYEOL, "print", "2448", "--pad", "none"])
            .run();
        let found = submission(&ran);
        assert_eq!(
            (ran.status, found["cases"].as_array().unwrap().len()),
            (Some(1), cases)
        );
        assert_eq!(found["findings"][0]["code"], "missing-padding");
    }
}

#[test]
fn a_saved_output_is_read_as_its_text_and_its_n_inferred() {
    let text = answer(2448, 384).replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        let cases =
            submission(&byeol("check 2448 --saved - --json").run_with(&bytes))["cases"].take();
        assert_eq!(
            cases,
            json!([{"name": "384", "n": 384, "verdict": "AC", "cpu_ms": null, "wall_ms": null, "memory_kib": null}])
        );
    }
}

#[test]
fn n_is_inferred_from_a_wrong_output_too() {
    for (output, code) in [
        (format!("\n{}", answer(2442, 5)), "extra-row"),
        (format!("N:\n5\n{}", answer(2442, 5)), "extra-text"),
        (answer(2442, 5).replace('\n', "\r"), "mismatch"),
    ] {
        let found = submission(&byeol("check 2442 --saved - --json").run_with(output.as_bytes()));
        assert_eq!(
            (&found["failed_n"], &found["findings"][0]["code"]),
            (&json!(5), &json!(code))
        );
    }
}

#[test]
fn a_diagnostic_fits_a_screen_and_obeys_no_escape_code() {
    let mut output = answer(2448, 768);
    output.insert_str(700 * 1536 + 900, "\x1b[2J\u{9b}\u{202e}\x07");
    for language in ["en", "ko"] {
        let ran = byeol(&format!("check 2448 --saved - --lang {language}"))
            .env("CLICOLOR_FORCE", "1")
            .run_with(output.as_bytes());
        assert!(
            ran.stdout.contains("␛[2J") && ran.stdout.contains("701") && ran.stdout.contains("901"),
            "{ran:?}"
        );
        assert!(
            !ran.stdout.contains("\x1b[2J") && !ran.stdout.contains(['\u{9b}', '\u{202e}', '\x07'])
        );
        assert!(ran.stdout.lines().count() < 24);
    }
}

#[test]
fn a_row_that_is_far_too_wide_is_diagnosed() {
    let output = "*".repeat(218_700) + &"\n".repeat(2186) + "*\n";
    let found = submission(&byeol("check 2447 --saved - --json").run_with(output.as_bytes()));
    assert_eq!(
        (&found["failed_n"], &found["findings"][0]["code"]),
        (&json!(2187), &json!("mismatch"))
    );
}

#[test]
fn korean_has_the_judges_words() {
    assert!(
        byeol("check 2438 --saved - --lang ko")
            .run_with(b"*\n")
            .ok()
            .contains("맞았습니다!!")
    );
    assert!(
        byeol("check 2438 --saved - --lang ko")
            .run_with(b"#\n")
            .stdout
            .contains("틀렸습니다")
    );
}

#[test]
fn a_folder_gives_one_table_and_one_broken_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let square = "// 별 찍기\nfn main() { let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        for _ in 0..n { println!(\"{}\", \"*\".repeat(n)); } }";
    fs::write(folder.path().join("-a broken.rs"), "fn main() {").unwrap();
    fs::write(
        folder.path().join("김 별.RS"),
        encoding_rs::EUC_KR.encode(square).0,
    )
    .unwrap();
    fs::write(folder.path().join("b.py"), "").unwrap();
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let check = |flag: &str| {
        byeol(&format!("check 2556 -n 3 {flag}"))
            .arg(folder.path())
            .env("BYEOL_PYTHON", "no-such-python")
            .run()
    };

    let ran = check("--json");
    let verdicts: Vec<_> = ran.json()["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["verdict"].clone())
        .collect();
    assert_eq!(verdicts, [json!("CE"), Value::Null, json!("AC")]);
    assert!(ran.status == Some(2) && ran.stderr.contains("BYEOL_PYTHON"));
    assert!(ran.stderr.contains("notes.txt"));
    assert!(check("").stdout.contains("1 of 3 accepted"));
    assert_eq!(names_in(folder.path()).len(), 4);
}

#[test]
fn a_file_whose_name_starts_with_a_dash_is_no_flag() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("-별.rs"),
        r#"fn main() { println!("*"); }"#,
    )
    .unwrap();
    let ran = byeol("check 2438 -별.rs -n 1 --json")
        .current_dir(&folder)
        .run();
    assert_eq!(submission(&ran)["verdict"], "AC");
    byeol("check 2438 -other.rs")
        .current_dir(&folder)
        .run()
        .refused("unexpected argument");
}

#[test]
fn trouble_is_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for name in ["a.c", "a.rb"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for (arguments, words) in [
        ("", "nothing to check"),
        ("a.c", "BYEOL_CC"),
        ("a.rb", "after --"),
        ("b.c", "no such file"),
        ("empty", "no source file"),
        ("--saved b.txt", "no such file"),
        ("-- ./no-such-program", "cannot run"),
        ("a.c -n 10", "6 and 12"),
        ("a.c -n 12288", "6144"),
        ("a.c --time-limit 0", "out of range"),
        ("a.c --jobs 0", "1 to 256"),
        ("a.c --memory-limit lots", "takes a number"),
        ("a.c --saved a.c", "cannot be used with"),
    ] {
        byeol(&format!("check 2448 {arguments}"))
            .current_dir(&folder)
            .env("PATH", "")
            .run()
            .refused(words);
    }
}

#[test]
fn cases_are_pairs_that_sort_by_size() {
    let folder = tempfile::tempdir().unwrap();
    byeol("cases carpet new/test")
        .current_dir(&folder)
        .run()
        .ok();
    let test = folder.path().join("new/test");
    assert_eq!(
        names_in(&test)[..3],
        ["2447-0003.in", "2447-0003.out", "2447-0009.in"]
    );
    assert_eq!(names_in(&test).len(), 14);
    assert_eq!(
        fs::read_to_string(test.join("2447-0081.in")).unwrap(),
        "81\n"
    );
    assert_eq!(
        fs::read_to_string(test.join("2447-0081.out")).unwrap(),
        answer(2447, 81)
    );
}
