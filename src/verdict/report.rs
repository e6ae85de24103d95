//! Reading the reports of compilers and runtimes.
//!
//! Reports quote the source, so a sign counts only on a line that starts as the tool's own do.

/// How a line starts, and what it contains.
type Sign = (&'static str, &'static str);

const JVM: &str = "Exception in thread";
const MAX_LINES: usize = 6;

const CLASS_NAME: &[Sign] = &[
    ("Main.java:", "should be declared in a file named"),
    ("Error: Could not find or load main class Main", ""),
];

const INDEX_OUT_OF_RANGE: &[Sign] = &[
    (JVM, "IndexOutOfBoundsException"),
    ("IndexError", ""),
    ("terminate called", "std::out_of_range"),
    ("libc++abi", "std::out_of_range"),
    ("index out of bounds", ""),
    ("range ", "out of range for slice"),
    ("panic: runtime error", "out of range"),
    ("./Main.go:", "out of bounds"),
    // JavaScript makes a missing row `undefined`, and fails on the column.
    ("TypeError: Cannot set properties of undefined", ""),
    (
        "TypeError: Cannot read properties of undefined",
        "(reading 'join')",
    ),
];

const ENDLESS_RECURSION: &[Sign] = &[
    (JVM, "java.lang.StackOverflowError"),
    ("RecursionError", ""),
    ("RangeError: Maximum call stack size exceeded", ""),
    ("fatal error: stack overflow", ""),
];

const OUT_OF_MEMORY: &[Sign] = &[
    (JVM, "java.lang.OutOfMemoryError"),
    ("MemoryError", ""),
    ("terminate called", "std::bad_alloc"),
    ("libc++abi", "std::bad_alloc"),
    ("memory allocation of", "failed"),
    ("fatal error:", "out of memory"),
    ("FATAL ERROR:", "heap out of memory"),
];

pub fn class_name(report: &str) -> Option<Vec<String>> {
    telling_lines(report, CLASS_NAME)
}

pub fn index_out_of_range(report: &str) -> Option<Vec<String>> {
    telling_lines(report, INDEX_OUT_OF_RANGE)
}

pub fn endless_recursion(report: &str) -> Option<Vec<String>> {
    telling_lines(report, ENDLESS_RECURSION)
}

pub fn out_of_memory(report: &str) -> Option<Vec<String>> {
    telling_lines(report, OUT_OF_MEMORY)
}

/// A Java thread can die while the program still exits with 0.
pub fn a_thread_died(report: &str) -> bool {
    report.lines().any(|line| line.starts_with(JVM))
}

/// The line with the sign, and the nearest that names a place in the solution.
fn telling_lines(report: &str, signs: &[Sign]) -> Option<Vec<String>> {
    let lines: Vec<_> = report.lines().collect();
    let has_sign = |line: &&str| {
        signs
            .iter()
            .any(|(start, part)| line.starts_with(start) && line.contains(part))
    };
    let at = lines.iter().position(has_sign)?;
    let places = (0..lines.len()).filter(|&other| names_a_place(lines[other]));
    let mut shown = vec![at];
    // Of two as near, the later is where a stack trace starts.
    shown.extend(places.rev().min_by_key(|other| other.abs_diff(at)));
    shown.sort_unstable();
    shown.dedup();
    Some(
        shown
            .into_iter()
            .map(|at| lines[at].trim().to_owned())
            .collect(),
    )
}

fn names_a_place(line: &str) -> bool {
    line.split("Main.").skip(1).any(|rest| {
        let after_extension = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        after_extension.starts_with([':', '"'])
    })
}

/// A compiler's report from its first error on.
pub fn first_error(report: &str) -> Vec<String> {
    let is_error = |line: &&str| {
        line.starts_with("error")
            || line.contains(" error: ")
            || line.contains("undefined reference")
    };
    few_lines(report, |lines| lines.iter().position(is_error).unwrap_or(0))
}

/// A run's report: from a Java, Rust, Go or JavaScript error on, else its end, as Python needs.
pub fn last_words(report: &str) -> Vec<String> {
    let starts_error = |line: &&str| {
        [JVM, "thread '", "panic:", "Main.js:"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    few_lines(report, |lines| {
        lines
            .iter()
            .position(starts_error)
            .unwrap_or(lines.len().saturating_sub(MAX_LINES))
    })
}

/// A few of the lines that are not blank, from the one that `first` picks.
fn few_lines(report: &str, first: impl Fn(&[&str]) -> usize) -> Vec<String> {
    let lines: Vec<_> = report
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    lines[first(&lines)..]
        .iter()
        .take(MAX_LINES)
        .map(|&line| line.to_owned())
        .collect()
}
