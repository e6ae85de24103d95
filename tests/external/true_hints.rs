//! A change that passes is a hint only if it is the mistake, and its sentence has the run's values.

use serde_json::Value;

use crate::support::*;

fn checked(problem: &str, name: &str, source: &str) -> Value {
    let folder = folder_with(&[(name, source)]);
    let mut check = byeol(&format!("check {problem} {name} --json --fix"));
    check.current_dir(&folder).run().json()["submissions"][0].take()
}

/// The one hint's line and sentence.
#[track_caller]
fn told(report: &Value) -> (u64, &str) {
    let [hint] = &report["hints"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert_eq!(hint["proved"], true, "{report}");
    (
        hint["line"].as_u64().unwrap(),
        hint["message"].as_str().unwrap(),
    )
}

#[test]
fn a_sentence_says_what_the_program_did_and_what_the_picture_needs() {
    let rows = "n = int(input())\nfor i in range(1, n):\n    print('*' * i)\n";
    let sentence = "at N = 4 this loop ran 3 times, and the picture has 4 rows";
    assert_eq!(told(&checked("2438", "a.py", rows)), (2, sentence));
    let blanks = "n = int(input())\nfor i in range(n):\n    print(' ' * (n - i) + '*' * (i + 1))\n";
    let sentence = "at N = 4 (n = 4, i = 0) the number of blanks is 4, and the picture needs 3";
    assert_eq!(told(&checked("2439", "a.py", blanks)), (3, sentence));
    let base_case =
        std::fs::read_to_string(format!("{ROOT}/tests/mistakes/2448-base-case-one.py")).unwrap();
    let report = checked("2448", "a.py", &base_case);
    let sentence = "the recursion stops at size 1, but the smallest figure has size 3";
    assert_eq!(told(&report), (6, sentence));
    assert!(
        report["fixed_source"]
            .as_str()
            .unwrap()
            .contains("if size == 3:")
    );
}

/// The class keeps these out of the model, so that every guess is tried.
#[test]
fn code_that_must_go_is_removed_and_not_switched_off() {
    let start = "#include <cstdio>\nstruct S { int k; };\nint main() {\n  int n; scanf(\"%d\", &n); S s = S();\n  for (int i = 1; i <= n; i++) {\n";
    let end = "    for (int j = 1; j <= i; j++) putchar('*');\n    puts(\"\");\n  }\n}\n";
    for needless in [
        "    for (int j = 1; j <= n - i; j++) putchar(' ');\n",
        "    if (i == 1) putchar('*');\n",
    ] {
        let report = checked("2438", "a.cpp", &format!("{start}{needless}{end}"));
        let fixed = report["fixed_source"].as_str().unwrap();
        assert_eq!(
            (told(&report).0, fixed.matches("putchar").count()),
            (6, 1),
            "{fixed}"
        );
    }
    let blanks =
        "n = int(input())\nfor r in range(1, n + 1):\n    print(' ' * (n - r) + '*' * r)\n";
    let report = checked("2438", "a.py", blanks);
    assert!(
        !report["fixed_source"].as_str().unwrap().contains("' '"),
        "{report}"
    );
}

#[test]
fn a_check_of_the_input_may_get_a_bound_that_no_case_crosses() {
    let source =
        "n = int(input())\nif n > 1:\n    for i in range(n):\n        print('*' * (i + 1))\n";
    assert_eq!(told(&checked("2438", "a.py", source)).0, 2);
    let source = "n = int(input())\nif n <= 1:\n    print('too small')\n    exit()\nfor i in range(n):\n    print('*' * (i + 1))\n";
    let report = checked("2438", "a.py", source);
    assert!(
        report["fixed_source"]
            .as_str()
            .unwrap()
            .contains("too small"),
        "{report}"
    );
}

#[test]
fn a_size_that_is_typed_in_three_times_is_one_hint() {
    let source = "n = int(input())\nfor i in range(1, 5 + 1):\n    print(' ' * (5 - i) + '*' * i)\nfor i in range(5 - 1, 0, -1):\n    print(' ' * (n - i) + '*' * i)\n";
    let report = checked("2522", "a.py", source);
    assert!(
        told(&report).1.ends_with("(the same on lines 3, 4)"),
        "{report}"
    );
}

#[test]
fn a_mistake_at_two_places_is_said_once() {
    let source =
        "n = int(input())\nfor i in range(1, 5 + 1):\n    print(' ' * (5 - i) + '*' * i)\n";
    let folder = folder_with(&[("a.py", source)]);
    let text = byeol("check 2439 a.py").current_dir(&folder).run().stdout;
    assert_eq!(text.matches("hint:").count(), 1, "{text}");
    assert!(
        text.contains("2 | for i") && text.contains("3 |     print"),
        "{text}"
    );
}

#[test]
fn a_few_cases_are_counted_and_no_fix_rests_on_a_value_that_none_has() {
    let case = |n: usize| (format!("{n}\n"), (vec!["*"; n].join(" ") + "\n").repeat(n));
    let ([small, _, large], source) = (
        [3, 4, 7].map(case),
        "n = int(input())\nfor i in range(n):\n    for j in range(1, n + 1):\n        print('*', end='')\n        if j != 5:\n            print(' ', end='')\n    print()\n",
    );
    let files = [
        ("own/a.in", &*small.0),
        ("own/a.out", &small.1),
        ("own/b.in", &large.0),
        ("own/b.out", &large.1),
        ("a.py", source),
    ];
    let folder = folder_with(&files);
    let text = byeol("check own a.py --whitespace loose --fix")
        .current_dir(&folder)
        .run()
        .stdout;
    assert!(text.contains("all 2 inputs pass; that is all"), "{text}");
    assert!(
        !text.contains("n != 5") && !text.contains("j != 0"),
        "{text}"
    );
}

#[test]
fn a_change_that_makes_up_for_the_mistake_is_no_hint() {
    let flipped = "n = int(input())\nfor i in range(n):\n    for j in range(n):\n        if j < n - i:\n            print('*', end='')\n        else:\n            print(' ', end='')\n    print()\n";
    let fixed = checked("2441", "a.py", flipped)["fixed_source"].take();
    assert!(
        ["if j >= i:", "if i <= j:"]
            .iter()
            .any(|it| fixed.as_str().unwrap().contains(it)),
        "{fixed}"
    );
    let halves = "n = int(input())\nfor i in range(n):\n    print(' ' * i + '*' * (2 * (n - i) - 1))\nfor i in range(n):\n    print(' ' * i + '*' * (2 * i + 1))\n";
    let report = checked("2446", "a.py", halves);
    let hints = report["hints"].as_array().unwrap();
    let is_in_the_lower_half = |it: &Value| it["line"].as_u64() >= Some(4) && it["proved"] == true;
    assert!(
        !hints.is_empty() && hints.iter().all(is_in_the_lower_half),
        "{report}"
    );
}

/// It lacks a case for N = 1. Another first direction passes too, for it leaves two rows empty.
#[test]
fn a_row_too_many_is_not_mended_by_leaving_it_blank() {
    let source =
        std::fs::read_to_string(format!("{ROOT}/tests/mistakes/10997-no-case-for-one.py")).unwrap();
    let report = checked("10997", "a.py", &source);
    assert_eq!(report["fixed_source"], Value::Null, "{report}");
    assert_eq!(report["hints"][0]["proved"], false, "{report}");
}

#[test]
fn an_array_is_not_said_to_be_last_changed_where_it_was_only_declared() {
    let source = r#"#include <stdio.h>
int main() {
    int n, widths[100] = {1, 2, 3, 4, 5};
    scanf("%d", &n);
    widths[1] = 3;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < widths[i]; j++) putchar('*');
        puts("");
    }
}
"#;
    let folder = folder_with(&[("a.c", source)]);
    let mut trace = byeol("trace 2438 a.c -n 4 --json");
    let hints = trace.current_dir(&folder).run().json()["hints"].to_string();
    assert!(
        hints.contains("row 2") && !hints.contains("last changed"),
        "{hints}"
    );
}
