//! Reading the reports of compilers and runtimes.

const MAX_LINES: usize = 6;

/// What a report can establish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    ClassName,
    IndexOutOfRange,
    EndlessRecursion,
    OutOfMemory,
    /// A thread ended in an error, which leaves the exit status at 0.
    ThreadDied,
    /// Not a cause by itself: the report of an error starts here.
    AnyError,
}

/// Reports quote the source, so a sign counts only on a line that starts as the tool's own do.
#[derive(Debug)]
pub struct Sign {
    pub cause: Cause,
    pub line_starts: &'static str,
    pub line_holds: &'static str,
}

pub const fn sign(cause: Cause, line_starts: &'static str, line_holds: &'static str) -> Sign {
    Sign {
        cause,
        line_starts,
        line_holds,
    }
}

impl Sign {
    pub fn is_on(&self, line: &str) -> bool {
        line.starts_with(self.line_starts) && line.contains(self.line_holds)
    }
}

/// The first line that `has_sign`, and the nearest that names a place in the solution.
pub fn telling_lines(report: &str, has_sign: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let lines: Vec<_> = report.lines().collect();
    let at = lines.iter().position(|line| has_sign(line))?;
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

/// A run's report from the line that `starts_error`, or else its end, as Python needs.
pub fn last_words(report: &str, starts_error: impl Fn(&str) -> bool) -> Vec<String> {
    few_lines(report, |lines| {
        let start = lines.iter().position(|line| starts_error(line));
        start.unwrap_or(lines.len().saturating_sub(MAX_LINES))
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
