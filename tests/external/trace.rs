//! `byeol trace`, with real compilers and interpreters.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Value, json};

use crate::support::*;

fn trace(arguments: &str, name: &str, source: &str) -> Ran {
    let folder = folder_with(&[(name, source)]);
    byeol(&format!("trace {arguments} {name}"))
        .current_dir(&folder)
        .run()
}

/// The writes are replayed, and must give every visible character of the output.
#[track_caller]
fn lines_of_the_stars(record: &Value) -> BTreeSet<u64> {
    let mut cells = BTreeMap::new();
    for write in record["writes"].as_array().unwrap() {
        let [row, column, line] = ["row", "column", "line"].map(|key| write[key].as_u64().unwrap());
        let text = (column..).zip(write["text"].as_str().unwrap().chars());
        cells.extend(text.map(|(column, cell)| ((row, column), (cell, line))));
    }
    cells.retain(|_, (cell, _)| *cell != ' ');
    let rows = (1..).zip(record["output"].as_str().unwrap().lines());
    let printed = rows.flat_map(|(row, text)| {
        (1..)
            .zip(text.chars())
            .map(move |(column, cell)| ((row, column), cell))
    });
    let replayed = cells.iter().map(|(&place, &(cell, _))| (place, cell));
    assert!(
        printed.filter(|(_, cell)| *cell != ' ').eq(replayed),
        "{record}"
    );
    cells.values().map(|&(_, line)| line).collect()
}

#[test]
fn every_star_of_an_accepted_program_has_its_true_writer() {
    for row in table("programs/writers.tsv") {
        let [file, n, lines] = &row[..] else {
            panic!("{row:?}")
        };
        let pattern = file.split('-').next().unwrap();
        let path = Path::new(ROOT).join("tests/programs/accepted").join(file);
        let record = byeol(&format!("trace {pattern} -n {n} --json"))
            .arg(path)
            .run()
            .json();
        assert_eq!(
            [&record["hints"], &record["notes"]],
            [&json!([]); 2],
            "{file}"
        );
        let found = Vec::from_iter(lines_of_the_stars(&record).iter().map(u64::to_string));
        assert_eq!(found.join(","), *lines, "{file}");
    }
}

#[test]
fn each_mistake_that_is_due_a_line_is_told_there() {
    #[rustfmt::skip]
    let told = [
        ("2439-body-fell-out-of-loop.py", "lines 6 to 9 come only once, after the loop"),
        ("2438-grid-never-printed.py", "builds the picture, but nothing is printed"),
        ("2448-top-only.py", "draw(0, 5, 6) makes one call, but the figure of size 6 has three copies"),
        ("2448-rows-no-padding.py", "star(3) returns rows that are 3, 4 and 5 wide"),
        ("2448-corner-offsets.java", "(r = 0, c = 2, i = 0, j = 3), in draw(0, 2, 3) → draw(0, 2, 1)"),
        ("2448-loops-tile.py", "right up to N = 12"),
        ("2447-forgets-origin.py", "does not depend on `x` and `y`"),
        ("2447-cell-base-case.cpp", "line 7 never runs"),
        ("10994-top-half.py", "the rest of the picture mirrors"),
        ("twin-width-typed-in.c", "must come from N"),
    ];
    let due = table("mistakes/expected.tsv")
        .into_iter()
        .filter(|row| row[2] == "line");
    for (row, (file, words)) in due.zip(told) {
        // Where `check` has a proof, only `trace` shows what was observed.
        // The Java program's proof gives its first call the left edge, on a line that the table lacks.
        let has_a_proof =
            crate::mistakes::ALSO_PROVED.contains(&file) || file == "2448-corner-offsets.java";
        let report = match has_a_proof {
            true => on_a_mistake("trace", &row).json(),
            false => on_a_mistake("check", &row).json()["submissions"][0].take(),
        };
        let is_listed = |hint: &serde_json::Value| {
            let mut lines = row[3].split(',');
            lines.any(|line| line.parse().ok() == hint["line"].as_u64())
        };
        if has_a_proof {
            let checked = on_a_mistake("check", &row).json();
            let first = &checked["submissions"][0]["hints"][0];
            assert!(
                is_listed(first) && first["proved"] == true,
                "{file}: {first}"
            );
        }
        let hint = &report["hints"][0];
        assert!(
            row[0] == file && is_listed(hint) && hint["proved"] == false,
            "{file}: {hint}"
        );
        assert!(
            hint["message"].as_str().unwrap().contains(words),
            "{file}: {hint}"
        );
    }
}

#[test]
fn other_ways_to_gather_a_picture_lead_to_their_writers_too() {
    let streamed = "#include <iostream>\n#include <sstream>\nint main() {\n  std::ostringstream s;\n  s << '*' << std::endl << \"**\";\n  std::cout << s.str();\n}";
    let copied = "#include <stdio.h>\n#include <string.h>\nchar g[2][3], unit[2][3] = {\"*\", \"**\"};\nint main() {\n  for (int i = 0; i < 2; i++) strcpy(g[i], unit[i]);\n  puts(g[0]); puts(g[1]);\n}";
    let turned = "from __future__ import annotations\ng = [[0] * 3 for _ in range(3)]\nfor y in (1, 2):\n    for x in range(y):\n        g[x + 1][y] = 1\nfor y in (1, 2):\n    print(''.join('*' if g[x][y] else ' ' for x in (1, 2)).rstrip())";
    for (name, source) in [("a.cpp", streamed), ("a.c", copied), ("a.py", turned)] {
        let record = trace("2438 -n 2 --json", name, source).json();
        assert_eq!(lines_of_the_stars(&record), [5].into(), "{name}");
    }
}

const ROWS: &str = "def rows(k):\n    if k == 0:\n        return []\n    return rows(k - 1) + ['*' * k]\n\nn = int(input())\nif n < 0:\n    exit()\nprint('\\n'.join(rows(n)))\n";

#[test]
fn the_json_has_the_calls_the_writes_and_what_never_ran() {
    let record = trace("2438 -n 2 --json", "a.py", ROWS).json();
    let call = |k, line, parent, rows| json!({"name": "rows", "args": {"k": k}, "line": line, "parent": parent, "returned": rows});
    let calls = [
        call(2, 9, json!(null), json!(["*", "**"])),
        call(1, 4, json!(0), json!(["*"])),
        call(0, 4, json!(1), json!(null)),
    ];
    assert_eq!(record["calls"], json!(calls));
    let write = json!({"row": 2, "column": 1, "text": "**", "line": 4, "call": 0, "values": {"k": 2, "n": 2}});
    assert_eq!(record["writes"][0], write);
    assert_eq!(
        [&record["n"], &record["output"], &record["never_ran"]],
        [&json!(2), &json!("*\n**\n"), &json!([8])]
    );
}

#[test]
fn a_variable_is_among_the_values_once_it_has_one() {
    let source = "#include <stdio.h>\nint main() {\n  int n, i, later; double half = 0.5;\n  scanf(\"%d\", &n);\n  for (i = 0; i < n; i++) puts(\"*\");\n  later = 1;\n}\n";
    let record = trace("2438 -n 1 --json", "a.c", source).json();
    assert_eq!(record["writes"][0]["values"], json!({"n": 1, "i": 0}));
}

#[test]
fn a_cell_is_explained_whether_it_is_there_or_missing() {
    let source =
        std::fs::read_to_string(Path::new(ROOT).join("tests/mistakes/2448-top-only.py")).unwrap();
    let there = trace("2448 --cell 3,5", "a.py", &source).ok();
    for words in [
        "a.py:10",
        "i = 1",
        "in draw(0, 5, 3), called on line 12",
        "in draw(0, 5, 6), called on line 15",
    ] {
        assert!(there.contains(words), "{there}");
    }
    let missing = trace("2448 --cell 4,3", "a.py", &source).ok();
    assert!(
        missing.contains("nearest write is 2 cells away, at row 3, column 4"),
        "{missing}"
    );
    trace("2448 --cell 0,3", "a.py", &source).refused("counted from 1");
}

#[test]
fn a_crash_and_an_endless_loop_keep_what_was_recorded() {
    let start =
        "#include <stdio.h>\nint main() {\n  int n, *p = 0; scanf(\"%d\", &n);\n  puts(\"*\");\n";
    let java = "public class Main { public static void main(String[] a) {\n\n  int n = 1;\n  System.out.println('*');\n";
    for (name, source, code, line) in [
        (
            "a.c",
            format!("{start}  *(volatile int *)p = n;\n}}"),
            "exception",
            5,
        ),
        (
            "a.cpp",
            format!("{start}  for (volatile int i = 0; i < n; p++) ;\n}}"),
            "endless-loop",
            5,
        ),
        (
            "Main.java",
            format!("{java}  while (n > 0) {{ }}\n}} }}"),
            "endless-loop",
            5,
        ),
        (
            "a.py",
            "\n\n\nprint('*')\ndef f(k): return f(k - 1)\nf(3)".into(),
            "endless-recursion",
            5,
        ),
        (
            "a.js",
            "\n\n\nconsole.log('*')\nlet k = 1; k.a.b = 2".into(),
            "exception",
            5,
        ),
    ] {
        let ran = trace("2438 -n 1 --json --time-limit 1", name, &source);
        let record = ran.json();
        assert_eq!(
            (ran.status, lines_of_the_stars(&record)),
            (Some(0), [4].into()),
            "{name}"
        );
        assert_eq!(
            [&record["hints"][0]["code"], &record["hints"][0]["line"]],
            [&json!(code), &json!(line)],
            "{record}"
        );
    }
}

#[test]
fn a_long_run_is_cut_and_says_so() {
    let source = "n = int(input())\nfor i in range(n):\n    for j in range(i + 1):\n        print('*', end='')\n    print()\n";
    let record = trace("2438 -n 500 --json", "a.py", source).json();
    assert_eq!(record["output"], answer(2438, 500));
    assert!(
        record["notes"][0]
            .as_str()
            .unwrap()
            .contains("first 200,000 events")
    );
    assert!(record["writes"].as_array().unwrap().len() > 90_000);
}

#[test]
fn a_teachers_problem_is_traced_with_its_digits_and_without_its_prompt() {
    let source = "n = int(input('Rows? '))\nrow = ''\nfor i in range(1, n + 1):\n    row += str(i) + '★'\n    print(row)\n";
    let folder = folder_with(&[
        ("own/a.in", "2\n"),
        ("own/a.out", "1★\n1★2★\n"),
        ("a.py", source),
    ]);
    let record = byeol("trace own a.py --classroom --json")
        .current_dir(&folder)
        .run()
        .json();
    assert_eq!(
        (&record["verdict"], lines_of_the_stars(&record)),
        (&json!("AC"), [4].into())
    );
}

#[test]
fn what_cannot_be_recorded_is_refused_with_its_cause() {
    trace("2438 --json", "a.c", "int main( {").refused("does not compile");
    trace("2438 --json", "a.js", "for (;").refused("does not compile");
    trace("2438", "a.go", "package main").refused("cannot be recorded");
    trace("2438", "a.py", &"#".repeat(17 << 10)).refused("16 KiB");
}

#[test]
fn check_ends_with_the_command_that_shows_the_run() {
    let mut check = byeol("check 2448 2448-top-only.py");
    let text = check
        .current_dir(Path::new(ROOT).join("tests/mistakes"))
        .run()
        .stdout;
    assert!(
        text.ends_with("byeol trace 2448 2448-top-only.py -n 6\n"),
        "{text}"
    );
}
