//! Whatever is installed here, a solution gets the verdict and the cause that the judge would give.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

fn checking(attempt: &str) -> Command {
    let problem = attempt.split('-').next().unwrap();
    let mut command = byeol(&format!("check {problem} {attempt} --json --no-hints"));
    command.current_dir(Path::new(ROOT).join("tests/attempts"));
    command
}

fn result(command: &mut Command) -> Value {
    command.run().json()["submissions"][0].take()
}

#[test]
fn every_attempt_gets_its_verdict() {
    let attempts = table("attempts/expected.tsv");
    assert_eq!(
        attempts.len() + 1,
        names_in(&Path::new(ROOT).join("tests/attempts")).len()
    );
    for row in attempts.iter().filter(|row| row[1] != "any") {
        assert_eq!(
            result(&mut checking(&row[0]))["verdict"],
            row[1],
            "{}",
            row[0]
        );
    }
}

#[test]
fn causes_are_those_that_the_evidence_shows() {
    for (attempt, code, words) in [
        (
            "2438-reads-input-txt.py",
            "reads-file",
            "\"2438-reads-input-txt.py\", line 2",
        ),
        (
            "2444-reads-input-txt.js",
            "reads-file",
            "2444-reads-input-txt.js:1",
        ),
        ("2448-n-typed-in.py", "ignores-input", "never reads"),
        (
            "2438-square.c",
            "wrong-count",
            "row 1 has 4 stars; it needs 1",
        ),
        (
            "2439-indent-ignores-row.c",
            "wrong-count",
            "row 1 has 4 blanks; it needs 3",
        ),
        ("2442-answers-2446.py", "other-pattern", "2446"),
        ("2439-prompt-and-indent.c", "mismatch", "which differs too"),
        ("2439-void-main.c", "crash", "`void main`"),
        ("2442-package-line.java", "class-name", "`package` line"),
        ("10991-before-the-callback.js", "no-output", "runs later"),
        (
            "2439-scanf-s.c",
            "not-on-judge",
            "the judge does not have `scanf_s`",
        ),
        (
            "2447-numpy.py",
            "not-on-judge",
            "the judge does not have `numpy`",
        ),
    ] {
        // This Python has numpy. The temporary folder is behind a link, as on macOS.
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink(".", &link).unwrap();
        let python = Path::new(ROOT).join("target/python/bin/python");
        let finding = result(
            checking(attempt)
                .env("BYEOL_PYTHON", python)
                .env("TMPDIR", link)
                .env("FORCE_COLOR", "1"),
        )["findings"][0]
            .take();
        let text = format!(
            "{}\n{}",
            finding["message"].as_str().unwrap(),
            finding["help"].as_str().unwrap()
        );
        assert!(
            finding["code"] == code && text.contains(words),
            "{attempt}: {finding}"
        );
        assert!(
            !text.contains("Main.") && !text.contains("byeol-") && !text.contains("\\u{1b}"),
            "{text}"
        );
    }
}

#[test]
fn newer_compilers_accept_and_refuse_what_the_judges_does() {
    let folder = tempfile::tempdir().unwrap();
    let with_libcxx = folder.path().join("clang++");
    fs::write(
        &with_libcxx,
        "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n",
    )
    .unwrap();
    fs::set_permissions(&with_libcxx, fs::Permissions::from_mode(0o755)).unwrap();
    let gcc_15 = Path::new(ROOT).join("target/conda-gcc/bin");
    for (cc, cxx) in [
        (gcc_15.join("gcc"), gcc_15.join("g++")),
        ("clang".into(), with_libcxx),
    ] {
        for (attempt, code) in [
            ("2438-ok-implicit-declarations.c", None),
            ("2440-ok-bits-header.cpp", None),
            ("2442-ok-pause.cpp", None),
            ("2439-scanf-s.c", Some("not-on-judge")),
            ("2442-visual-studio.cpp", Some("not-on-judge")),
        ] {
            let found = result(
                checking(attempt)
                    .env("BYEOL_CC", &cc)
                    .env("BYEOL_CXX", &cxx),
            );
            assert_eq!(
                found["findings"][0]["code"].as_str(),
                code,
                "{attempt}, {cc:?}: {found}"
            );
        }
    }
}

#[test]
fn a_c_program_that_needs_its_file_is_found_out() {
    let folder = tempfile::tempdir().unwrap();
    let source = r#"#include <stdio.h>
int main(void) { int n = 0; freopen("input.txt", "r", stdin); scanf("%d", &n); while (n--) puts("*"); }"#;
    fs::write(folder.path().join("a.c"), source).unwrap();
    let found = result(byeol("check 2438 a.c --json --no-hints").current_dir(&folder));
    assert_eq!(found["findings"][0]["code"], "reads-file");
}
