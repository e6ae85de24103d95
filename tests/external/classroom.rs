//! `mark` and `--classroom` with every toolchain, and hints for a teacher's own problem.

use std::fs;
use std::path::Path;

use crate::support::{ROOT, Run, byeol, column, folder_with};

const ONE_CASE: [(&str, &str); 2] = [("cases/1.in", "1\n"), ("cases/1.out", "*\n")];

#[test]
fn every_toolchain_works_when_it_is_confined() {
    let folder = folder_with(&ONE_CASE);
    fs::create_dir(folder.path().join("class")).unwrap();
    for language in byeol_tutor::languages::LANGUAGES {
        let name = format!("class/{}.{}", language.name, language.extensions[0]);
        fs::write(folder.path().join(name), language.control).unwrap();
    }
    fs::write(
        folder.path().join("class/stdin-js.js"),
        "console.log('*'.repeat(require('fs').readFileSync('/dev/stdin')))",
    )
    .unwrap();
    fs::write(folder.path().join("class/stdin-c.c"), "#include <stdio.h>\nint main() { return !fopen(\"/dev/stdin\", \"r\") || puts(\"*\") < 0; }").unwrap();
    let ran = byeol("mark cases class --json").current_dir(&folder).run();
    let students = ran.json()["students"].take();
    assert_eq!(column(&students, "verdict"), ["AC"; 10], "{students}");

    assert_eq!(ran.stderr, "");
}

const VISUAL_STUDIO: &str = r#"#include "stdafx.h"
#include <conio.h>
void main() {
    char mark, word[8], row[200] = "";
    int n;
    if (scanf_s(" %c%7s %*d,%d", &mark, 1, word, 8, &n) != 3) return;
    for (int i = 0; i < n; i++) {
        strcat_s(row, sizeof row, word);
        char line[200];
        sprintf_s(line, sizeof line, "%c%s", mark, row);
#ifdef __cplusplus
        sprintf_s(line, "%c%s", mark, row);
#endif
        printf_s("%s\n", line);
    }
    system("pause");
    _getch();
}
"#;
const ECLIPSE: &str = r#"package week1;
public class 별찍기 {
    public static void main(String[] args) {
        String[] words = new java.util.Scanner(System.in).nextLine().split("[ ,]");
        for (int i = 0; i < Integer.parseInt(words[3]); i++) System.out.println(words[0] + words[1].repeat(i + 1));
    }
}
"#;
const NUMPY: &str = "import numpy\nmark, word, _, n = input().replace(',', ' ').split()\nfor i in numpy.arange(int(n)):\n    print(mark + word * (int(i) + 1))\n";
const WORDS: [(&str, &str); 4] = [
    ("cases/a.in", "> ab 0,2\n"),
    ("cases/a.out", ">ab\n>abab\n"),
    ("cases/b.in", "# x 9,4\n"),
    ("cases/b.out", "#x\n#xx\n#xxx\n#xxxx\n"),
];

#[test]
fn a_classroom_accepts_what_only_the_judge_refuses() {
    let class = [
        ("class/a.c", VISUAL_STUDIO),
        ("class/b.cpp", VISUAL_STUDIO),
        ("class/c.java", ECLIPSE),
        ("class/d.py", NUMPY),
    ];
    let folder = folder_with(&[WORDS, class].concat());
    let mark = |flags: &str, compilers: [&str; 2]| {
        let mut command = byeol(&format!("mark cases class --json --no-hints {flags}"));
        command.env(
            "BYEOL_PYTHON",
            Path::new(ROOT).join("target/python/bin/python"),
        );
        command
            .envs(["BYEOL_CC", "BYEOL_CXX"].into_iter().zip(compilers))
            .current_dir(&folder)
            .run()
    };
    let strict = mark("", ["", ""]);
    assert_eq!(
        column(&strict.json()["students"], "finding"),
        ["not-on-judge", "not-on-judge", "class-name", "not-on-judge"]
    );
    assert!(
        strict.stderr.contains("4 students") && strict.stderr.contains("--classroom"),
        "{strict:?}"
    );
    let gcc_15 = ["gcc", "g++"].map(|name| format!("{ROOT}/target/conda-gcc/bin/{name}"));
    for compilers in [["", ""], ["clang", "clang++"], [&gcc_15[0], &gcc_15[1]]] {
        let lenient = mark("--classroom", compilers);
        assert_eq!(
            column(&lenient.json()["students"], "verdict"),
            ["AC"; 4],
            "{lenient:?}"
        );
    }
}

#[test]
fn a_classroom_gets_hints_that_leave_its_habits_alone() {
    let wrong = |right: &str| right.replace("i = 0", "i = 1");
    let folder = folder_with(
        &[
            &WORDS[..],
            &[
                ("class/a.cpp", &wrong(VISUAL_STUDIO)),
                ("class/b.java", &wrong(ECLIPSE)),
            ],
        ]
        .concat(),
    );
    let students = byeol("mark cases class --classroom --fix --json -o out")
        .current_dir(&folder)
        .run()
        .json()["students"]
        .take();
    for (student, line, habit) in [
        (&students[0], 7, "void main"),
        (&students[1], 5, "package week1"),
    ] {
        assert_eq!(student["hints"][0]["line"], line, "{student}");
        assert!(student["fixed_source"].as_str().unwrap().contains(habit));
    }
    let page = || fs::read_to_string(folder.path().join("out/feedback/a.html")).unwrap();
    assert!(
        page().contains(r#"class="line hinted" data-label="7""#) && page().contains("line added")
    );
    byeol("mark cases class --classroom -o out")
        .current_dir(&folder)
        .run()
        .ok();
    assert!(page().contains("line hinted") && !page().contains("line added"));
}

#[test]
fn own_figures_get_proved_hints_that_never_speak_of_stars() {
    let cross = "n = int(input())\nfor i in range(n):\n    for j in range(n):\n        print('+' if i == j or i + j == n - 1 else '-', end='')\n    print()\n";
    let digits = "n = int(input())\nfor i in range(1, n + 1):\n    print('\\t' * (n - i) + ''.join(str(j) for j in range(1, 2 * i)))\n";
    let hashes = "#include <stdio.h>\nint main() {\n    int n;\n    scanf(\"%d\", &n);\n    for (int i = 0; i < n; i++) {\n        for (int j = 0; j <= i; j++) printf(\"■\");\n        printf(\"\\n\");\n    }\n}\n";
    let star = regex::Regex::new(r"\bstars?\b").unwrap();
    for (name, model, right, wrong, line) in [
        ("a.py", cross, "'-'", "' '", 4),
        ("a.py", cross, "n - 1", "n", 4),
        ("a.py", digits, "'\\t'", "' '", 3),
        ("a.c", hashes, "j <= i", "j < i", 6),
        ("a.c", hashes, "■", "#", 6),
    ] {
        let folder = folder_with(&[
            (name, model),
            (&format!("s{name}"), &model.replace(right, wrong)),
        ]);
        byeol(&format!("cases {name} cases --sizes 1-8"))
            .current_dir(&folder)
            .run()
            .ok();
        let ran = byeol(&format!("check cases s{name} --json"))
            .current_dir(&folder)
            .run();
        let hint = &ran.json()["submissions"][0]["hints"][0];
        assert!(
            hint["line"] == line && hint["proved"] == true,
            "{wrong}: {ran:?}"
        );
        assert!(!star.is_match(&ran.stdout), "{ran:?}");
    }
}
