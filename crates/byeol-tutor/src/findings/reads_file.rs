//! It takes its input from a file, which the judge does not have.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use super::probes::Variation;
use crate::languages::{Cause, Complaint, Topic};
use crate::verdict::Verdict;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run(Code::ReadsFile, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    let complaint = failed
        .complaint_about(Cause::MissingFile)
        .or_else(|| probe_with_the_file(failed).then(Complaint::default))?;
    let found = Found::new(|language| {
        (
            tr!(language, "it opens a file, and the judge has none", "파일을 열고 있는데, 채점 서버에는 그 파일이 없습니다"),
            failed.advice(Topic::ReadInput, language).unwrap_or_else(|| {
                tr!(
                    language,
                    "the input comes on standard input alone: remove the line that opens the file",
                    "입력은 표준 입력으로만 들어옵니다. 파일을 여는 코드를 지우세요"
                )
            }),
        )
    });
    Some(found.quoting(complaint))
}

/// C and C++ say nothing when a file is missing. So it is put there, to see whether that
/// changes anything.
fn probe_with_the_file(failed: &FailedRun) -> bool {
    let is_file_name = |text: &&str| {
        let is_plain = text.len() < 64
            && text
                .chars()
                .all(|c| c.is_alphanumeric() || matches!(c, '.' | '_' | '-'));
        is_plain
            && [".txt", ".in", ".inp", ".dat"]
                .iter()
                .any(|ending| text.ends_with(ending))
    };
    let names = failed
        .source
        .split(['"', '\''])
        .map(|text| text.trim_start_matches("./"))
        .filter(is_file_name);
    names.take(2).any(|name| {
        let with_file = failed
            .probes
            .varied(failed.case, Variation::InputFile(name.to_owned()));
        let is_steady = || {
            let again = failed.probes.varied(failed.case, Variation::Repeat(0));
            again.is_some_and(|(run, _)| run.stdout == failed.run.stdout)
        };
        with_file.is_some_and(|(run, verdict)| {
            *verdict == Verdict::Accepted
                || (run.succeeded() && run.stdout != failed.run.stdout && is_steady())
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_runtime_says_so() {
        let report = checked_runs("py", 2438, |_| {
            failing("FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'")
        });
        assert_eq!(
            (code(&report), help(&report).as_str()),
            ("reads-file", "read standard input with `input()`")
        );
    }

    #[test]
    fn in_c_it_counts_only_if_the_file_helps() {
        let source = r#"c freopen("in.txt", "r", stdin);"#;
        let needs_it = checked_runs(source, 2438, |asked| match asked.input_file.as_deref() {
            Some("in.txt") => printing(answer(2438, asked.n)),
            _ => printing(""),
        });
        assert_eq!(code(&needs_it), "reads-file");
        assert_eq!(
            code(&checked_runs(source, 2438, |_| printing(""))),
            "no-output"
        );
    }
}
