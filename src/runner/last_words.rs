//! Telling whether the system, and no mistake, ended a run.

use byeol_tutor::languages::{Cause, ToolReport};
use byeol_tutor::verdict::{Crash, Ending};

/// By `SIGABRT`, as C++ is after an exception.
const ABORTED: Ending = Ending::Crashed(Crash::Other(6));

/// The line that shows that `cause` ended a run.
pub fn ended_by(cause: Cause, ending: Ending, report: &ToolReport) -> Option<&str> {
    let last = report.last_words().filter(|it| it.has(cause))?;
    let was_fatal = match ending {
        ABORTED => last.has(Cause::Uncaught),
        other => matches!(other, Ending::Exited(1..)),
    };
    was_fatal.then_some(&last.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DENIED: &str = "PermissionError: [Errno 13] Permission denied: '/a'";

    fn is_denied(extension: &str, ending: Ending, stderr: &str) -> bool {
        let language = byeol_tutor::languages::by_extension(extension).unwrap();
        ended_by(Cause::Denied, ending, &language.read(stderr)).is_some()
    }

    #[test]
    #[rustfmt::skip]
    fn each_runtime_is_understood() {
        for (extension, report) in [
            ("py", &*format!("Traceback (most recent call last):\n  File \"Main.py\", line 2\n{DENIED}\n")),
            ("java", "Exception in thread \"main\" java.io.FileNotFoundException: /a (Permission denied)\n\tat Main.main(Main.java:3)"),
            ("js", "Error: EACCES: permission denied, open '/a'\n    at Main.js:1 {\n  errno: -13\n}\nNode.js v22"),
            ("go", "panic: open /a: permission denied\n\ngoroutine 1 [running]:\nmain.main()"),
            ("rs", "thread 'main' panicked at Main.rs:1:2:\nno file: Os { code: 13, message: \"Permission denied\" }\nnote: run with"),
            ("c", "fopen: Permission denied"),
        ] {
            assert!(is_denied(extension, Ending::Exited(1), report), "{report}");
        }
        assert!(is_denied("cpp", ABORTED, "terminate called\n  what():  filesystem error: Permission denied"));
    }

    #[test]
    #[rustfmt::skip]
    fn a_denial_that_was_survived_is_not_the_cause() {
        for (extension, report) in [
            ("py", &*format!("Traceback (most recent call last):\n{DENIED}\nZeroDivisionError: division by zero")),
            ("py", &format!("{DENIED}\nTraceback (most recent call last):\nStopIteration")),
            ("py", "Traceback (most recent call last):\n    f('Permission denied')\nNameError: name 'f' is not defined"),
            ("py", "Traceback (most recent call last):\nPermissionError: Permission denied"),
            ("js", "Error: EACCES: permission denied\nTypeError: f is not a function\n    at Main.js:1"),
            ("c", "sh: 1: pause: Permission denied"),
            ("c", "Permission denied"),
        ] {
            assert!(!is_denied(extension, Ending::Exited(1), report), "{report}");
        }
        for ending in [Ending::Exited(0), Ending::Crashed(Crash::BadAddress), ABORTED] {
            assert!(!is_denied("c", ending, "fopen: Permission denied"));
        }
    }
}
