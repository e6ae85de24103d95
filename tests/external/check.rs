//! Real compilers and interpreters, on the sample solutions and on the same mistakes in each language.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

#[test]
fn every_sample_gets_its_verdict_its_n_and_its_finding() {
    let folder = Path::new(ROOT).join("tests/solutions");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 33);
    for line in table.lines().skip(1) {
        let [file, problem, verdict, n, code, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let found = byeol(&format!("check {problem} {file} --json --no-hints"))
            .current_dir(&folder)
            .run()
            .json()["submissions"][0]
            .take();
        let failed_n = found["failed_n"]
            .as_u64()
            .map_or("-".into(), |n| n.to_string());
        let found_code = found["findings"][0]["code"].as_str().unwrap_or("-");
        assert_eq!(
            (found["verdict"].as_str().unwrap(), found_code),
            (verdict, code),
            "{file}"
        );
        assert!(n == "any" || n == failed_n, "{file} failed at {failed_n}");
    }
}

fn check_source(name: &str, source: &[u8], flags: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    byeol(&format!("check {flags} {name} --json --no-hints"))
        .current_dir(&folder)
        .run()
        .json()["submissions"][0]
        .take()
}

/// Each prints 2556's square, except that N = 4 overruns an array and N = 5 recurses for ever.
const PROGRAMS: &[(&str, &str, &str)] = &[
    (
        "a.c",
        "",
        r#"#include <stdio.h>
int down(volatile int n) { volatile int kept = n; return n == -1 ? 0 : down(n) + kept; }
int main(void) { int n; scanf("%d", &n); if (n == 5) return down(n);
  for (int i = 0; i < n * n; i++) printf(i % n == n - 1 ? "*\n" : "*"); }"#,
    ),
    (
        "a.cpp",
        "",
        r#"#include <iostream>
#include <vector>
int down(volatile int n) { volatile int kept = n; return n == -1 ? 0 : down(n) + kept; }
int main() { int n; std::cin >> n; if (n == 5) return down(n); std::vector<int> a(4); a.at(n) = 1;
  for (int i = 0; i < n; i++) std::cout << std::string(n, '*') << "\n"; }"#,
    ),
    ("a.py", "", PYTHON),
    ("a.py", "--pypy", PYTHON),
    (
        "a.java",
        "",
        r#"public class Main { static int down(int n) { return down(n) + 1; }
  public static void main(String[] args) { int n = new java.util.Scanner(System.in).nextInt();
    if (n == 5) down(n); int[] a = new int[4]; a[n] = 1;
    for (int i = 0; i < n; i++) System.out.println("*".repeat(n)); } }"#,
    ),
    (
        "a.kt",
        "",
        r#"fun down(n: Int): Int = down(n) + 1
fun main() { val n = readLine()!!.trim().toInt(); if (n == 5) down(n); IntArray(4)[n] = 1
  repeat(n) { println("*".repeat(n)) } }"#,
    ),
    (
        "a.rs",
        "",
        r#"fn down(n: usize) -> usize { std::hint::black_box(down(std::hint::black_box(n))) + 1 }
fn main() { let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
  if n == 5 { down(n); } for _ in 0..[n; 4][n] { println!("{}", "*".repeat(n)); } }"#,
    ),
    (
        "a.go",
        "",
        r#"package main
import ("fmt"; "strings")
func down(n int) int { return down(n) + 1 }
func main() { var n int; fmt.Scan(&n); if n == 5 { down(n) }; a := make([]int, 4); a[n] = 1
  for i := 0; i < n; i++ { fmt.Println(strings.Repeat("*", n)) } }"#,
    ),
    (
        "a.js",
        "",
        r#"const n = Number(require("fs").readFileSync("/dev/stdin"));
const down = (n) => down(n) + 1; if (n === 5) down(n); [[], [], [], []][n][0] = 1;
for (let i = 0; i < n; i++) console.log("*".repeat(n));"#,
    ),
];

const PYTHON: &str = "def down(n): return down(n) + 1
n = int(input())
if n == 5: down(n)
[0, 0, 0, 0][n] = 1
for _ in range(n): print('*' * n)
";

#[test]
fn every_language_runs_and_has_its_overrun_named() {
    for &(name, flags, source) in PROGRAMS {
        let found = check_source(name, source.as_bytes(), &format!("2556 {flags}"));
        // C does not notice an overrun, so its program has none and gets as far as the recursion.
        let expected = if name == "a.c" {
            (5, "endless-recursion")
        } else {
            (4, "index-out-of-range")
        };
        let failure = (
            found["failed_n"].as_u64().unwrap_or(0),
            found["findings"][0]["code"].as_str().unwrap(),
        );
        assert_eq!(failure, expected, "{name} {flags}: {found}");
    }
}

#[test]
fn every_language_has_its_endless_recursion_named() {
    for &(name, flags, source) in PROGRAMS {
        let found = check_source(name, source.as_bytes(), &format!("2556 -n 5 {flags}"));
        assert_eq!(
            found["findings"][0]["code"], "endless-recursion",
            "{name} {flags}: {found}"
        );
    }
}

#[test]
fn sources_build_however_they_were_saved() {
    let java = "// 별\npublic class Main { public static void main(String[] 인자) { System.out.println(\"*\"); } }";
    for (name, source) in [
        ("a.java", encoding_rs::EUC_KR.encode(java).0.into()),
        ("a.java", format!("\u{feff}{java}").into_bytes()),
        (
            "a.py",
            encoding_rs::EUC_KR.encode("별 = '*'\r\nprint(별)").0.into(),
        ),
        (
            "a.py",
            encoding_rs::EUC_KR
                .encode("# coding: cp949\nprint('*' * len('별'))")
                .0
                .into(),
        ),
        (
            "a.c",
            utf16(
                "\u{feff}#include <stdio.h>\r\nint main(void) { puts(\"*\"); }",
                u16::to_le_bytes,
            ),
        ),
    ] {
        assert_eq!(
            check_source(name, &source, "2438 -n 1")["verdict"],
            "AC",
            "{name}"
        );
    }
}

#[test]
fn other_ways_to_fail() {
    for (name, source, verdict, code) in [
        (
            "a.java",
            "class Star { public static void main(String[] a) {} }",
            "RE",
            "class-name",
        ),
        ("a.py", "print('*'", "CE", "compile-error"),
        (
            "a.c",
            "int f(volatile int n) { return f(n) + n; } int main(void) { return f(1); }",
            "MLE",
            "endless-recursion",
        ),
        (
            "a.rs",
            "fn main() { std::hint::black_box(&[std::hint::black_box(1u8); 300_000_000]); }",
            "MLE",
            "oversized-array",
        ),
        (
            "a.c",
            "int main(void) { return stars; }",
            "CE",
            "compile-error",
        ),
        (
            "a.py",
            "a = []\nn = int(input())\nwhile n > 1: a.append(' ' * 10**6)",
            "MLE",
            "memory-limit",
        ),
        ("a.py", "a = ' ' * 10**15", "MLE", "oversized-array"),
    ] {
        let found = check_source(name, source.as_bytes(), "2438 -n 2");
        assert_eq!(
            (
                found["verdict"].as_str(),
                found["findings"][0]["code"].as_str()
            ),
            (Some(verdict), Some(code)),
            "{source}"
        );
    }
}

#[test]
fn oj_runs_the_files_of_cases() {
    let folder = tempfile::tempdir().unwrap();
    byeol("cases 2447").arg(folder.path()).run().ok();
    let mut oj = Command::new(Path::new(ROOT).join("target/python/bin/oj"));
    // At its start oj looks for a newer version of itself, unless a recent answer is cached.
    let cache = folder.path().join("cache/online-judge-tools");
    fs::create_dir_all(&cache).unwrap();
    let recent = r#"{"version": "0.0.0", "time": 99999999999}"#;
    fs::write(
        cache.join("pypi.json"),
        format!(r#"{{"online-judge-tools": {recent}, "online-judge-api-client": {recent}}}"#),
    )
    .unwrap();
    oj.env("XDG_CACHE_HOME", folder.path().join("cache"));
    let report = oj
        .args(["test", "-c", &format!("'{BYEOL}' print 2447"), "-d"])
        .arg(folder.path())
        .run()
        .ok();
    assert!(report.contains("7 cases"), "{report}");
}
