//! Time ran out while the output was right so far.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::languages::Topic;
use crate::verdict::{Ending, Limit, Verdict, is_right_so_far};
use crate::words::{grouped, tr};

pub const DETECTOR: Detector = Detector::of_run(Code::SlowOutput, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    let (answer, output, fell_silent) = (
        &failed.case.answer,
        &failed.run.stdout,
        failed.run.fell_silent,
    );
    if failed.verdict != Verdict::TimeLimit
        || failed.run.ending == Ending::Stopped(Limit::Clock)
        || output.is_empty()
        || (fell_silent && failed.picture_is_right())
        || !is_right_so_far(answer, output)
    {
        return None;
    }
    let (printed, needed) = (output.len() as u64, answer.byte_count());
    Some(Found::new(|language| {
        let (printed, needed) = (grouped(printed.min(needed)), grouped(needed));
        (
            tr!(
                language,
                "right so far, but time ran out after {printed} of {needed} bytes",
                "여기까지는 맞지만 {needed}바이트 중 {printed}바이트를 출력하고 시간이 다 됐습니다"
            ),
            match fell_silent {
                true => tr!(
                    language,
                    "the output had stopped long before: check that the loop which comes next can end",
                    "출력은 한참 전에 멈췄습니다. 그다음에 도는 반복문이 끝날 수 있는지 확인하세요"
                ),
                false => failed
                    .advice(Topic::SlowOutput, language)
                    .unwrap_or_else(|| {
                        tr!(
                            language,
                            "print whole rows at once, and do not flush after each",
                            "한 줄을 다 만든 뒤 한 번에 출력하고, 줄마다 flush하지 마세요"
                        )
                    }),
            },
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_output_must_be_a_start_of_the_answer() {
        let stopped_after = |output: &'static str| {
            checked_runs("c", 2448, move |_| Run {
                stdout: output.into(),
                ..ended(Ending::Stopped(Limit::Cpu))
            })
        };
        assert!(headline(&stopped_after("  *  \n *")).contains("after 8 of 18 bytes"));
        assert_eq!(code(&stopped_after("  *  \n**")), "time-limit");
    }
}
