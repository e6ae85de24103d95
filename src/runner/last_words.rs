//! Reading from a report that the system, and no mistake, ended a build or a run.

use byeol_tutor::verdict::{Crash, Ending, Run};

/// The ways in which runtimes word `EACCES`, other than the bare words of C's `perror`.
const DENIED: &[&str] = &[
    "[Errno 13]",
    " EACCES",
    "(Permission denied)",
    "AccessDeniedException",
    "code: 13,",
    "(os error 13)",
];
const DISK_IS_FULL: &[&str] = &[
    "No space left on device",
    "no space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
];
/// How Java, Go and C++ start the line about an error that nothing caught.
const UNCAUGHT: &[&str] = &[
    "Exception in thread",
    "Caused by: ",
    "panic: ",
    "  what():  ",
];
/// By `SIGABRT`, as C++ is after an exception.
const ABORTED: Ending = Ending::Crashed(Crash::Other(6));

/// The line that shows that a run ended because it was denied something.
pub fn denial(run: &Run) -> Option<&str> {
    // In Python and Node, the bare words could only be a message of the program's own.
    let is_bare = |line: &str| {
        line.to_lowercase().contains(": permission denied") && !starts_with_a_class(line)
    };
    fatal_line(run).filter(|line| has_any(line, DENIED) || is_bare(line))
}

pub fn ended_on_a_full_disk(run: &Run) -> bool {
    fatal_line(run).is_some_and(|line| has_any(line, DISK_IS_FULL))
}

/// Of a compiler's report. A line that quotes the source proves nothing.
pub fn reports_a_full_disk(report: &str) -> bool {
    let is_own = |line: &&str| !line.contains(" | ") && !line.contains("#error");
    let mut lines = report.lines().filter(is_own);
    lines.any(|line| has_any(line, DISK_IS_FULL))
}

/// As errors do in Python and Node.
fn starts_with_a_class(line: &str) -> bool {
    let class = line.split(':').next().unwrap_or_default();
    (class.ends_with("Error") || class == "Exception") && !class.contains(' ')
}

fn has_any(line: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| line.contains(sign))
}

/// The line about the error that ended a run, and not about one that it met and survived.
fn fatal_line(run: &Run) -> Option<&str> {
    if !matches!(run.ending, Ending::Exited(1..) | ABORTED) {
        return None;
    }
    let lines = Vec::from_iter(run.stderr.lines().filter(|line| !line.trim().is_empty()));
    let states_an_error = |&at: &usize| {
        starts_with_a_class(lines[at])
            || UNCAUGHT.iter().any(|start| lines[at].starts_with(start))
            || (at > 0 && lines[at - 1].contains(" panicked at "))
    };
    let uncaught = (0..lines.len()).rfind(states_an_error);
    // C has no exceptions: it calls `perror` and gives up. A shell that it started is not it.
    let last = lines
        .last()
        .filter(|line| run.ending != ABORTED && line.contains(": ") && !line.starts_with("sh: "));
    let is_traceback = lines.iter().any(|line| line.starts_with("Traceback ("));
    match uncaught.filter(|_| !is_traceback) {
        Some(at) => Some(lines[at]),
        None => last.copied(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_denied(ending: Ending, stderr: &str) -> bool {
        let run = Run {
            ending,
            stderr: stderr.into(),
            ..Run::default()
        };
        denial(&run).is_some()
    }

    #[test]
    fn each_runtime_is_understood() {
        for report in [
            "Traceback (most recent call last):\n  File \"Main.py\", line 2\nPermissionError: [Errno 13] Permission denied\n",
            "Exception in thread \"main\" java.io.FileNotFoundException: /a (Permission denied)\n\tat Main.main(Main.java:3)",
            "Error: EACCES: permission denied, open '/a'\n    at Main.js:1 {\n  errno: -13\n}\nNode.js v22",
            "panic: open /a: permission denied\n\ngoroutine 1 [running]:\nmain.main()",
            "thread 'main' panicked at Main.rs:1:2:\nno file: Os { code: 13, message: \"Permission denied\" }\nnote: run with",
            "fopen: Permission denied",
        ] {
            assert!(is_denied(Ending::Exited(1), report), "{report}");
        }
        assert!(is_denied(
            ABORTED,
            "terminate called\n  what():  filesystem error: Permission denied"
        ));
    }

    #[test]
    fn a_denial_that_was_survived_is_not_the_cause() {
        let denied = "PermissionError: [Errno 13] Permission denied: '/a'";
        for report in [
            &format!(
                "Traceback (most recent call last):\n{denied}\nZeroDivisionError: division by zero"
            ),
            &format!("{denied}\nTraceback (most recent call last):\nStopIteration"),
            "Traceback (most recent call last):\n    f('Permission denied')\nNameError: name 'f' is not defined",
            "Error: EACCES: permission denied\nTypeError: f is not a function\n    at Main.js:1",
            "Traceback (most recent call last):\nPermissionError: Permission denied",
            "sh: 1: pause: Permission denied",
            "Permission denied",
        ] {
            assert!(!is_denied(Ending::Exited(1), report), "{report}");
        }
        for ending in [
            Ending::Exited(0),
            Ending::Crashed(Crash::BadAddress),
            ABORTED,
        ] {
            assert!(!is_denied(ending, "fopen: Permission denied"));
        }
    }
}
