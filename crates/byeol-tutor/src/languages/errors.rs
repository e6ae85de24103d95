//! Reading the reports of compilers and runtimes.

const MAX_LINES: usize = 6;

/// What a report can establish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    ClassName,
    IndexOutOfRange,
    EndlessRecursion,
    OutOfMemory,
    MissingFile,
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
    pub report_holds: &'static str,
}

pub const fn sign(cause: Cause, line_starts: &'static str, line_holds: &'static str) -> Sign {
    Sign {
        cause,
        line_starts,
        line_holds,
        report_holds: "",
    }
}

impl Sign {
    /// It counts only if the report also has this somewhere.
    pub const fn beside(self, report_holds: &'static str) -> Sign {
        Sign {
            report_holds,
            ..self
        }
    }

    pub fn is_on(&self, line: &str, report: &str) -> bool {
        line.starts_with(self.line_starts)
            && line.contains(self.line_holds)
            && report.contains(self.report_holds)
    }
}

/// A header, function or package that the judge does not have.
pub struct Missing {
    pub name: String,
    pub replacement: Option<String>,
    /// The line of the report that says so.
    pub line: String,
}

impl Missing {
    /// From a line that starts with `opening` and goes on with the name and a closing quote.
    pub fn quoted_after(report: &str, opening: &str) -> Option<Missing> {
        report.lines().find_map(|line| {
            let name = line.strip_prefix(opening)?.split('\'').next()?;
            Some(Missing {
                name: name.to_owned(),
                replacement: None,
                line: line.to_owned(),
            })
        })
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

/// Whether a report points into the solution, as `Main.c:3`, `Main.c(3)` or `"Main.py"` do.
pub fn names_a_place(line: &str) -> bool {
    line.split("Main.").skip(1).any(|rest| {
        let after_extension = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        after_extension.starts_with([':', '"'])
            || after_extension
                .strip_prefix('(')
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    })
}

/// A compiler's report from its first error on.
pub fn first_error(report: &str) -> Vec<String> {
    let is_error = |line: &&str| {
        line.starts_with("error")
            || line.contains(" error: ")
            || line.contains(" error C")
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
        .filter(|line| !line.trim().is_empty() && !is_the_runtimes_own(line))
        .collect();
    lines[first(&lines)..]
        .iter()
        .take(MAX_LINES)
        .map(|&line| line.to_owned())
        .collect()
}

/// A line of a stack trace that lies outside the solution, or Node's closing line.
fn is_the_runtimes_own(line: &str) -> bool {
    (line.trim_start().starts_with("at ") && !names_a_place(line)) || line.starts_with("Node.js v")
}
