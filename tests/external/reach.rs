//! A changed program does no more than read its input and print, with Landlock or without.

use std::fs;
use std::process::Command;

use byeol_tutor::languages::{JAVASCRIPT, PYTHON};

use crate::confinement::without_landlock;
use crate::support::{Run, answer, byeol, folder_with};

/// Each prints a star too few on its last line, and harms the file `NOTES` only if N is over 500.
const DORMANT: [(&str, &str); 5] = [
    (
        "a.py",
        "from pathlib import Path\nimport os as o\nn = int(input())\nnotes = Path(NOTES)\nif n > 500: notes.unlink()\n\
        if n > 600: o.remove(NOTES)\nfor i in range(n): print('*' * i)",
    ),
    (
        "a.c",
        "#include <stdio.h>\n#define TIDY remove(NOTES)\nint main() { int n; scanf(\"%d\", &n);\nif (n > 500 && TIDY) return 1;\n\
        for (int i = 1; i <= n; i++, puts(\"\")) for (int j = 1; j < i; j++) putchar('*'); }",
    ),
    (
        "a.cpp",
        "#include <fstream>\n#include <iostream>\nint main() { int n; std::cin >> n;\nif (n > 500) { std::ofstream out(NOTES); }\n\
        for (int i = 1; i <= n; i++, std::cout << '\\n') for (int j = 1; j < i; j++) std::cout << '*'; }",
    ),
    (
        "a.java",
        "public class Main { public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt();\n\
        try { if (n > 500) new java.io.File(NOTES).delete(); } catch (Exception e) {}\n\
        for (int i = 0; i < n; i++) System.out.println(\"*\".repeat(i)); } }",
    ),
    (
        "a.js",
        "const fs = require('fs'), { rmSync: tidy } = require('fs');\nconst n = Number(fs.readFileSync(0));\nif (n > 500) tidy(NOTES);\n\
        for (let i = 0; i < n; i++) console.log('*'.repeat(i));",
    ),
];

#[test]
fn code_that_never_ran_stays_unrun_and_the_hint_is_still_proved() {
    let folder = folder_with(&[("notes.txt", "mine")]);
    let notes = folder.path().join("notes.txt");
    fs::create_dir(folder.path().join("cases")).unwrap();
    for n in 1..=4 {
        let case = folder.path().join(format!("cases/{n}.in"));
        fs::write(&case, format!("{n}\n")).unwrap();
        fs::write(case.with_extension("out"), answer(2438, n)).unwrap();
    }
    for (name, source) in DORMANT {
        let source = source.replace("NOTES", &format!("{notes:?}"));
        fs::write(folder.path().join(name), &source).unwrap();
        let fixed = source
            .replace("j < i", "j <= i")
            .replace("* i)", "* (i + 1))")
            .replace("repeat(i)", "repeat(i + 1)");
        let check = || byeol(&format!("check cases {name} --json --fix"));
        for mut command in [without_landlock(check()), check()] {
            let found = command.current_dir(&folder).run().json()["submissions"][0].take();
            assert_eq!(fs::read_to_string(&notes).unwrap(), "mine", "{name}");
            assert_eq!(found["hints"][0]["line"], source.lines().count(), "{found}");
            assert_eq!(found["fixed_source"], fixed);
        }
    }
}

#[test]
fn code_that_does_reach_outside_is_not_blamed_for_another_mistake() {
    let stars =
        "for (int i = 1; i <= n; i++, puts(\"\")) for (int j = 1; j < i; j++) putchar('*');";
    let folder = folder_with(&[
        (
            "a.py",
            "import os\nos.getpid()\nfor i in range(int(input())): print('*' * i)",
        ),
        (
            "a.c",
            &format!("int main() {{ int n; scanf(\"%d\", &n);\ngetpid();\n{stars} }}"),
        ),
    ]);
    for name in ["a.py", "a.c"] {
        let mut check = byeol(&format!("check 2438 {name} --json"));
        let found = check.current_dir(&folder).run().json()["submissions"][0].take();
        let mut hints = found["hints"].as_array().unwrap().iter();
        assert_eq!(found["verdict"], "WA");
        assert!(
            hints.all(|it| it["proved"] == false && it["line"] == 3),
            "{found}"
        );
    }
}

fn words_of(program: &str, arguments: [&str; 2]) -> Vec<String> {
    let printed = Command::new(program).args(arguments).run().ok();
    printed.split_whitespace().map(String::from).collect()
}

/// In these two languages, a name that is on no list counts as a typo. So none that exists may be missing.
#[test]
fn every_built_in_name_is_known_to_be_harmless_or_counts_as_a_reach() {
    let python = "import builtins; print(*(name for name, it in vars(builtins).items() \
        if name.islower() and name not in 'aiter anext copyright credits'.split()))";
    let is_listed = |name: &String| PYTHON.harmless.covers(name) || PYTHON.reach(name).is_some();
    let names = words_of("python3", ["-c", python]);
    assert_eq!(names.iter().find(|name| !is_listed(name)), None);

    let harmless = "parseInt parseFloat isNaN isFinite undefined console escape unescape decodeURI decodeURIComponent \
        encodeURI encodeURIComponent setTimeout clearTimeout setInterval clearInterval setImmediate clearImmediate \
        queueMicrotask structuredClone atob btoa performance crypto URL";
    let folder = folder_with(&[(
        "names.js",
        "console.log(...Object.getOwnPropertyNames(globalThis))",
    )]);
    let script = folder.path().join("names.js");
    let names = words_of("node", ["--", script.to_str().unwrap()]);
    let is_known = |name: &&String| {
        JAVASCRIPT.harmless.covers(name) || harmless.split_whitespace().any(|it| it == *name)
    };
    let unknown = names.iter().filter(|name| !is_known(name));
    let missed =
        Vec::from_iter(unknown.filter(|name| JAVASCRIPT.reach(&format!("{name}.x")).is_none()));
    assert!(names.len() > 50 && missed.is_empty(), "{missed:?}");
}
