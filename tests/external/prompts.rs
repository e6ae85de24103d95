//! Prompts under `--classroom`, as each language prints them.

use std::fs;

use crate::support::{Run, byeol, column, folder_with};

/// The second asks again for a height that is not from 1 up.
const BOXES: [(&str, &str); 4] = [
    ("cases/a.in", "1\n2\n"),
    ("cases/a.out", "**\n"),
    ("cases/b.in", "0\n2\n3\n"),
    ("cases/b.out", "***\n***\n"),
];

/// Each prints `EXTRA` more rows than it should.
#[rustfmt::skip]
const ASKING: &[(&str, &str)] = &[
    ("scanf.c", r#"#include <stdio.h>
int main() { int h, w; puts("**"); do { printf("높이: "); scanf("%d", &h); } while (h < 1); printf("Width of %d: ", h); scanf("%d", &w);
    for (int i = 0; i < h + EXTRA; i++) printf("%.*s\n", w, "***"); }"#),
    ("cs50.c", r#"#include <cs50.h>
#include <stdio.h>
int main(void) { int h; do { h = get_int("Height: "); } while (h < 1); int w = get_int("Width of %i: ", h); string row = "***";
    for (int i = 0; i < h + EXTRA; i++) printf("%.*s\n", w, row); }"#),
    ("untied.cpp", r#"#include <iostream>
using namespace std;
int main() { ios::sync_with_stdio(false); cin.tie(NULL); int h, w; do { cout << "Height: "; cin >> h; } while (h < 1); cout << "Width: "; cin >> w;
    for (int i = 0; i < h + EXTRA; i++) cout << string(w, '*') << '\n'; }"#),
    ("sleepy.py", "import sys, time\nprint('**')\ntime.sleep(0.3)\nh = 0\nwhile h < 1:\n    try: h = int(input('Height: '))\n    except: print('again')\nprint('Width:')\nw = int(sys.stdin.readline())\nprint(('*' * w + '\\n') * (h + EXTRA))\n"),
    ("get_int.py", "from cs50 import get_int\nwhile (h := get_int('Height: ')) < 1: pass\nprint(('*' * get_int('Width: ') + '\\n') * (h + EXTRA))\n"),
    ("whole.py", "print('Sizes:')\n*_, h, w = map(int, open('/dev/stdin').read().split())\nprint(('*' * w + '\\n') * (h + EXTRA))\n"),
    ("scanner.java", r#"public class Box { public static void main(String[] a) { var in = new java.util.Scanner(System.in); int h;
    do { System.out.print("Height: "); h = in.nextInt(); } while (h < 1); System.out.println("Width:");
    System.out.print(("*".repeat(in.nextInt()) + "\n").repeat(h + EXTRA)); } }"#),
    ("question.js", r#"const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const ask = () => lines.question("Height: ", (h) => h < 1 ? ask() : lines.question("Width: ", (w) => {
    console.log(("*".repeat(w) + "\n").repeat(+h + EXTRA)); lines.close(); }));
ask();"#),
    ("scan.go", "package main\nimport (\"fmt\"; \"strings\")\nfunc main() { var h, w int\nfor h < 1 { fmt.Print(\"Height: \"); fmt.Scan(&h) }\nfmt.Print(\"Width: \"); fmt.Scan(&w)\nfmt.Print(strings.Repeat(strings.Repeat(\"*\", w) + \"\\n\", h + EXTRA)) }\n"),
    ("lines.rs", r#"fn ask(what: &str) -> usize { println!("{what}:"); std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap() }
fn main() { let mut h = 0; while h < 1 { h = ask("Height"); } print!("{}", ("*".repeat(ask("Width")) + "\n").repeat(h + EXTRA)); }"#),
    ("readln.kt", r#"fun main() { var h = 0; while (h < 1) { print("Height: "); h = readLine()!!.toInt() }
    print("Width: "); print(("*".repeat(readLine()!!.toInt()) + "\n").repeat(h + EXTRA)) }"#),
];

fn verdicts(extra: &str, programs: &[(&str, &str)], flags: &str) -> Vec<String> {
    let folder = folder_with(&BOXES);
    fs::create_dir(folder.path().join("class")).unwrap();
    for (name, source) in programs {
        let path = folder.path().join("class").join(name);
        fs::write(path, source.replace("EXTRA", extra)).unwrap();
    }
    let mut mark = byeol(&format!("mark cases class --json --no-hints {flags}"));
    let students = mark.current_dir(&folder).run().json()["students"].take();
    let (names, verdicts) = (column(&students, "student"), column(&students, "verdict"));
    assert_eq!(names.len(), programs.len(), "{students}");
    let accepted = names
        .into_iter()
        .zip(verdicts)
        .map(|(name, it)| format!("{it} {name}"));
    accepted.collect()
}

#[track_caller]
fn assert_all(verdict: &str, verdicts: &[String]) {
    assert!(
        verdicts.iter().all(|it| it.starts_with(verdict)),
        "{verdicts:?}"
    );
}

#[test]
fn what_each_language_prints_before_it_has_read_is_ignored() {
    assert_all("AC", &verdicts("0", ASKING, "--classroom"));
}

#[test]
fn a_doubled_row_is_wrong_and_so_is_a_prompt_without_the_flag() {
    assert_all("WA", &verdicts("1", &ASKING[..6], "--classroom"));
    assert_all("WA", &verdicts("0", &ASKING[..1], ""));
}

#[test]
fn the_finding_and_the_hint_leave_the_prompt_out() {
    let c = "#include <cs50.h>\n#include <stdio.h>\nint main(void) {\n    int n = get_int(\"** Height ** \");\n    for (int i = 1; i < n; i++) {\n        for (int j = 0; j < i; j++) printf(\"*\");\n        printf(\"\\n\");\n    }\n}\n";
    let python = "from cs50 import get_int\nn = get_int('** Height ** ')\n\n\nfor i in range(1, n):\n    print('*' * i)\n";
    let folder = folder_with(&[("a.c", c), ("a.py", python)]);
    for file in ["a.c", "a.py"] {
        let mut check = byeol(&format!("check 2438 {file} --classroom --json"));
        let found = check.current_dir(&folder).run().json()["submissions"][0].take();
        assert_eq!(found["findings"][0]["code"], "other-size", "{found}");
        let [hint] = &found["hints"].as_array().unwrap()[..] else {
            panic!("{found}")
        };
        assert_eq!(hint["line"], 5, "{found}");
    }
}

#[test]
fn a_models_prompts_are_no_part_of_its_answers() {
    let asking = "h = int(input('Height: '))\nprint('Width:')\nprint(('*' * int(input()) + '\\n') * h, end='')\n";
    let several = "for _ in range(int(input('Count: '))):\n    print('*' * int(input()))\n";
    let folder = folder_with(&[
        ("asking.py", asking),
        ("several.py", several),
        ("a/1.in", "2\n3\n"),
        ("b/1.in", "2\n3\n1\n"),
    ]);
    for (arguments, answer, due) in [
        ("asking.py a", "a/1.out", "***\n***\n"),
        ("several.py b", "b/1.out", "***\n*\n"),
    ] {
        let ran = byeol(&format!("cases {arguments}"))
            .current_dir(&folder)
            .run();
        assert!(ran.stderr.contains("--classroom ignores"), "{ran:?}");
        assert_eq!(fs::read_to_string(folder.path().join(answer)).unwrap(), due);
    }
}
