//! Hints, with real compilers and interpreters.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

fn submission(arguments: &str, file: &Path) -> Value {
    byeol(&format!("check {arguments} --json"))
        .arg(file)
        .run()
        .json()["submissions"][0]
        .take()
}

fn lines(found: &Value) -> String {
    let hints = found["hints"].as_array().unwrap().iter();
    hints
        .map(|hint| hint["line"].to_string())
        .collect::<Vec<_>>()
        .join(",")
}

/// The lines of the fixed source that the attempt does not have, as its table writes them.
fn change(found: &Value, file: &str) -> String {
    let attempt = fs::read_to_string(Path::new(ROOT).join("tests/attempts").join(file)).unwrap();
    let fixed = found["fixed_source"].as_str().unwrap().lines();
    let new = fixed.filter(|line| attempt.lines().all(|old| old != *line));
    Some(Vec::from_iter(new.map(str::trim)).join(" ⏎ "))
        .filter(|it| !it.is_empty())
        .unwrap_or("-".into())
}

#[test]
fn every_attempt_gets_its_lines_and_its_change_and_every_fix_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    for row in table("attempts/expected.tsv")
        .iter()
        .filter(|row| row[1] != "AC")
    {
        let [file, _, listed, is_proved, _, changed] = &row[..] else {
            panic!("{row:?}")
        };
        let pattern = file.split('-').next().unwrap();
        let found = submission(
            &format!("{pattern} --fix"),
            &Path::new(ROOT).join("tests/attempts").join(file),
        );
        if is_proved == "yes" {
            assert_eq!(change(&found, file), *changed, "{file}");
        }
        assert!(
            listed == "-"
                || lines(&found) == *listed
                || (is_proved == "no" && lines(&found).is_empty()),
            "{file}: {found}"
        );
        for hint in found["hints"].as_array().unwrap() {
            assert_eq!(hint["proved"], found["fixed_source"].is_string(), "{file}");
        }
        if let Some(fixed) = found["fixed_source"].as_str() {
            fs::write(folder.path().join(file), fixed).unwrap();
            assert_eq!(
                submission(pattern, &folder.path().join(file))["verdict"],
                "AC",
                "{file}"
            );
        }
    }
}

#[test]
fn a_file_keeps_its_bytes_and_its_line_numbers_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let text = "#include <stdio.h>\r\n// 별 찍기\r\nint main(void) {\r\n\tint n; scanf(\"%d\", &n);\r\n\tfor (int i = 1; i <= n; i++, puts(\"\"))\r\n\t\t/* 별 */ for (int j = 1; j < i; j++) putchar('*');\r\n}\r\n";
    for bytes in [
        text.into(),
        format!("\u{feff}{text}").into(),
        encoding_rs::EUC_KR.encode(text).0.into(),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
    ] {
        let file = folder.path().join("별.c");
        fs::write(&file, &bytes).unwrap();
        let found = submission("2438 --fix", &file);
        assert_eq!(
            (&found["hints"][0]["line"], &found["hints"][0]["column"]),
            (&6.into(), &29.into())
        );
        assert_eq!(found["fixed_source"], text.replace("j < i", "j <= i"));
        assert_eq!(
            (fs::read(&file).unwrap(), names_in(folder.path()).len()),
            (bytes, 1)
        );
    }
}

#[test]
fn with_no_proof_only_what_was_seen_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    for (name, source, code, words) in [
        (
            "a.c",
            "#include <stdio.h>\nint a[3];\nint main(void) {\n  int n; scanf(\"%d\", &n);\n  a[n * 90000000] = 1;\n}",
            "index-out-of-range",
            "the index 90000000, and the array has 3 cells",
        ),
        (
            "a.py",
            "n = int(input())\n\n\n\nprint(n // (n - n))",
            "exception",
            "divides by zero",
        ),
        (
            "a.c",
            "#include <stdio.h>\nint main(void) {\n  int n;\n\n  scanf_s(\"%d\", &n);\n}",
            "not-on-judge",
            "Visual Studio",
        ),
        (
            "a.js",
            "\n\n\n\nfunction solution(n) { return '*'; }",
            "never-called",
            "calls none",
        ),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
        let found = submission("10993 --fix", &folder.path().join(name));
        let hint = &found["hints"][0];
        assert_eq!(
            (lines(&found).as_str(), &hint["code"], &hint["proved"]),
            ("5", &code.into(), &false.into()),
            "{found}"
        );
        assert!(
            hint["message"].as_str().unwrap().contains(words) && found["fixed_source"].is_null(),
            "{found}"
        );
    }
}

#[test]
fn hints_change_nothing_else_and_are_off_for_several_files() {
    let check = |flags: &str| {
        byeol(&format!("check 2446 2446-two-slips.py --json {flags}"))
            .current_dir(Path::new(ROOT).join("tests/attempts"))
            .run()
    };
    let [with, without, several] = ["", "--no-hints", "2439-no-int.py"].map(check);
    let entry = |ran: &Ran, key: &str| ran.json()["submissions"][0][key].take();
    assert_eq!(lines(&with.json()["submissions"][0]), "4,5");
    for other in [without, several] {
        assert_eq!(entry(&other, "hints"), Value::Array(Vec::new()));
        assert_eq!(
            (
                other.status,
                entry(&other, "verdict"),
                entry(&other, "findings")
            ),
            (
                with.status,
                entry(&with, "verdict"),
                entry(&with, "findings")
            )
        );
    }
}

#[test]
fn the_number_of_cores_does_not_change_the_hints() {
    let file = Path::new(ROOT).join("tests/attempts/2448-offset-typed-in.cpp");
    let [one, many] =
        ["1", "8"].map(|jobs| submission(&format!("2448 --fix --jobs {jobs}"), &file));
    assert_eq!(
        (&one["hints"], &one["fixed_source"]),
        (&many["hints"], &many["fixed_source"])
    );
    assert!(one["fixed_source"].is_string());
}

#[test]
fn other_compilers_run_the_trials_too() {
    let gcc_15 = format!("{ROOT}/target/conda-gcc/bin/");
    for (c, cpp) in [
        ("clang".to_owned(), "clang++".to_owned()),
        (gcc_15.clone() + "gcc", gcc_15 + "g++"),
    ] {
        let files = ["2448-no-return.c", "10991-semicolon-after-for.cpp"];
        for row in table("attempts/expected.tsv")
            .iter()
            .filter(|row| files.contains(&&*row[0]))
        {
            let file = &row[0];
            let mut command = byeol(&format!(
                "check {} tests/attempts/{file} --json --fix",
                file.split('-').next().unwrap()
            ));
            let found = command
                .current_dir(ROOT)
                .env("BYEOL_CC", &c)
                .env("BYEOL_CXX", &cpp)
                .run()
                .json()["submissions"][0]
                .take();
            assert_eq!(
                [&lines(&found), &change(&found, file)],
                [&row[2], &row[5]],
                "{c}: {found}"
            );
        }
    }
}

#[test]
fn a_bare_except_does_not_hide_that_a_variant_has_used_up_its_steps() {
    let variants =
        "try:\n for i in range(999): pass\nexcept: pass\x1etry: 1 / 0\nexcept: print(7)\x1e";
    let folder = tempfile::tempdir().unwrap();
    let batch = folder.path().join("batch");
    fs::write(&batch, format!("2 50 {}\n{variants}", variants.len())).unwrap();
    let ran = Command::new("python3")
        .arg(Path::new(ROOT).join("crates/byeol-tutor/src/languages/python/support/trial.py"))
        .stdin(fs::File::open(batch).unwrap())
        .output()
        .unwrap();
    let told = String::from_utf8(ran.stdout).unwrap();
    let words = Vec::from_iter(told.split_whitespace());
    assert_eq!([words[2], words[3], words[6]], ["endless", "7", "done"]);
}
