//! The program does not use its input: it never reads it, or draws one size whatever it has read.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use super::probes::Variation;
use super::unused_input::{Reading, reading_in};
use crate::problem::Case;
use crate::verdict::{Ending, Limit, Sheet, Verdict, first_visible_difference};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run(Code::IgnoresInput, detect);

const LONGEST_REPEAT: usize = 64;

fn detect(failed: &FailedRun) -> Option<Found> {
    let FailedRun {
        problem, case, run, ..
    } = *failed;
    // Neighbours may come out alike by rounding, so one of the two lies further off.
    let others = problem
        .cases
        .iter()
        .filter(|other| other.input != case.input);
    let others = Vec::from_iter(others.take(7));
    let (&near, &far) = (others.first()?, others.last()?);
    let reading = reading_in(failed.source, failed.rules.language);
    // Code that reads and is never reached prints nothing too, and that says more.
    if run.stdout.trim_ascii().is_empty() && reading != Reading::Absent {
        return None;
    }
    let gives_the_same = |other: &Case| {
        let again = failed.probes.run(other);
        again.is_some_and(|again| again.succeeded() && again.stdout == run.stdout)
    };
    let is_cut_off = failed.verdict == Verdict::OutputLimit;
    if is_cut_off && only_repeats(&run.stdout) {
        return None;
    }
    let is_constant = !is_cut_off && gives_the_same(near) && gives_the_same(far);
    let is_suspect = is_constant || is_cut_off || reading == Reading::Absent;
    let found = if is_suspect && never_reads(failed)? {
        never_read()
    } else if is_constant && draws_a_fixed_size(failed, reading) {
        the_same(case, far)
    } else if is_cut_off && reading == Reading::Unused {
        never_used()
    } else {
        return None;
    };
    let place = first_visible_difference(&case.answer, &run.stdout, failed.rules.whitespace);
    Some(Found {
        place: place.filter(|_| !run.stdout.is_empty()),
        ..found
    })
}

/// A few bytes over and over come from a loop that does not end, and from no figure's size.
fn only_repeats(output: &[u8]) -> bool {
    let end = &output[output.len() / 2..];
    (1..LONGEST_REPEAT.min(end.len())).any(|period| end[period..] == end[..end.len() - period])
}

/// Whether it does the same while no input comes.
fn never_reads(
    &FailedRun {
        case,
        run,
        probes,
        verdict,
        ..
    }: &FailedRun,
) -> Option<bool> {
    let (held, _) = probes.varied(case, Variation::InputHeld(run.usage.asleep))?;
    let gets_as_far = match verdict {
        Verdict::OutputLimit => held.ending != Ending::Stopped(Limit::Input),
        _ => held.succeeded(),
    };
    Some(gets_as_far && held.stdout == run.stdout)
}

/// For an output that never changes. One that uses the input may still print only a prompt, or
/// stop at its first row or smallest piece.
fn draws_a_fixed_size(failed: &FailedRun, reading: Reading) -> bool {
    let (answer, output) = (&failed.case.answer, &failed.run.stdout);
    let Some(sheet) = Sheet::of(output) else {
        return false;
    };
    let mut larger = failed.problem.known_cases().skip(1);
    match reading {
        Reading::Unused => output.iter().any(|&byte| answer.uses(byte)),
        Reading::Used => larger.any(|other| sheet.shows(&other.answer)),
        Reading::Absent | Reading::Unknown => sheet.rows.len() > 1 && sheet.is_drawn_like(answer),
    }
}

fn never_read() -> Found {
    Found::new(|language| {
        (
            tr!(
                language,
                "the program never reads its input",
                "프로그램이 입력을 읽지 않습니다"
            ),
            tr!(
                language,
                "read the size from standard input, and use it in place of a fixed number",
                "크기를 표준 입력에서 읽고, 고정된 숫자 대신 그 값을 쓰세요"
            ),
        )
    })
}

fn never_used() -> Found {
    Found::new(|language| {
        (
            tr!(
                language,
                "the input is read, and never used",
                "입력을 읽기만 하고 쓰지 않습니다"
            ),
            use_the_value(language),
        )
    })
}

fn the_same(case: &Case, other: &Case) -> Found {
    Found::new(|language| {
        let (input, other) = (case.label(language), other.label(language));
        let headline = tr!(
            language,
            "the output does not change with the input: {other} gives the same as {input}",
            "입력이 바뀌어도 출력이 그대로입니다. {other}일 때와 {input}일 때가 똑같습니다"
        );
        (headline, use_the_value(language))
    })
}

fn use_the_value(language: byeol_core::Language) -> String {
    tr!(
        language,
        "use the value that was read wherever a size is needed, in place of a fixed number",
        "크기가 필요한 곳마다 고정된 숫자 대신 입력받은 값을 쓰세요"
    )
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    const USES_N: &str = "py n = int(input())\nrows = ['*' * i for i in range(n)]\nprint(rows[0])";
    const DROPS_N: &str = "py n = int(input())\ndraw(3072)";

    fn without_reading(file: &str, output: &str) -> Report {
        let (extension, text) = file.split_once(' ').unwrap();
        let job = task(&Options::default(), problem(2438)).judge_source(source(extension, text));
        job.finish_with(|_| printing(output))
    }

    #[test]
    fn a_size_that_was_typed_in() {
        for (id, typed) in [(2448, 24), (2448, 3), (2447, 27), (2438, 5)] {
            assert_eq!(
                code(&checked(id, |_| answer(id, typed))),
                "ignores-input",
                "{id}"
            );
        }
        assert_eq!(
            code(&checked(2438, |n| answer(2438, n / 8 + 1))),
            "other-size"
        );
    }

    #[test]
    fn a_program_that_never_reads_is_told_so_whatever_it_prints() {
        for output in [
            String::new(),
            "?".into(),
            answer(2438, 5),
            answer(2438, 3072),
        ] {
            let report = without_reading("py rows = int()", &output);
            assert_eq!(headline(&report), "the program never reads its input");
        }
        assert_eq!(
            code(&without_reading("py def f(): input()", "")),
            "no-output"
        );
    }

    #[test]
    fn a_program_that_reads_is_told_so_only_if_the_value_goes_unused() {
        let finding = |file, output: &str| code(&checked_runs(file, 2438, |_| printing(output)));
        for output in ["Rows? ", "*** Rows? ", "*\n", &answer(2438, 3072)] {
            assert_ne!(finding(USES_N, output), "ignores-input");
        }
        assert_eq!(finding(USES_N, &answer(2438, 5)), "ignores-input");
        for output in ["*\n", &answer(2438, 3072)] {
            assert_eq!(finding(DROPS_N, output), "ignores-input");
        }
    }
}
