//! Real beginners' kinds of mistake, each of which must get its true hint.

use crate::support::*;

/// A word of each hint that must be among a file's, where the lines alone would not show the cause.
const TOLD: &[(&str, &str)] = &[
    ("2438-indent-loop-not-needed.c", "so it is not needed"),
    ("2441-counter-never-reset.c", "`ink` must start again"),
    ("2441-count-stops-at-two.py", "this loop ran"),
    ("2442-padding-in-own-print.py", "must only end the row"),
    ("2443-centred-in-fixed-width.py", "also pads the right"),
    (
        "2446-double-breaks-and-blank-row.py",
        "a line break of its own",
    ),
    (
        "2446-counters-one-step-too-far.c",
        "as the loop above has left it",
    ),
    ("2448-xy-mixed.cpp", "takes `x` as the row"),
    ("2523-blank-row-in-each-branch.py", "blank row"),
    ("board-no-separator.c", "not every time"),
    ("digits-one-row-special.c", "the variable's name"),
    ("envelope-lone-backslash.c", "typed twice"),
    (
        "floyd-counter-set-in-the-head.c",
        "needs nothing in its place",
    ),
    ("frame-first-row-is-last.py", "can hold at once"),
    ("frame-no-else.c", "nothing is printed"),
    ("letters-without-gaps.c", "a blank after"),
    (
        "numbered-start-and-end-are-off.c",
        "once the rest is mended",
    ),
    ("hill-turns-too-late.c", "(i = 2, j = 2)"),
];

/// These are due only a true line. Each has a true fix, and a roundabout one that passes too.
pub const ALSO_PROVED: [&str; 2] = ["twin-width-typed-in.c", "2439-body-fell-out-of-loop.py"];

#[test]
fn each_mistake_that_is_due_a_proof_gets_one_on_its_lines() {
    for row in table("mistakes/expected.tsv") {
        let [file, _, due, listed, _] = &row[..] else {
            panic!("{row:?}")
        };
        if due != "proved" && !ALSO_PROVED.contains(&file.as_str()) {
            continue;
        }
        let report = on_a_mistake("check", &row).json();
        let hints = report["submissions"][0]["hints"].as_array().unwrap();
        assert!(!hints.is_empty(), "{file}");
        for hint in hints {
            let line = hint["line"].to_string();
            let is_listed = listed.split(',').any(|it| it == line);
            assert!(is_listed && hint["proved"] == true, "{file}: {hint}");
        }
        for (_, words) in TOLD.iter().filter(|it| it.0 == file) {
            let mut messages = hints.iter().filter_map(|it| it["message"].as_str());
            assert!(messages.any(|it| it.contains(words)), "{file}: {hints:?}");
        }
    }
}
