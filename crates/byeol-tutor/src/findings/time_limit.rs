//! Time ran out, with no output, a wrong one, or all of it long before.

use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::verdict::{Ending, Limit, Verdict};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run("time-limit", detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::TimeLimit {
        return None;
    }
    let (usage, output_is_right) = (failed.run.usage, failed.picture_is_right());
    let waiting = failed.run.ending == Ending::Stopped(Limit::Wall) && usage.cpu < usage.wall / 10;
    Some(Found::new(|language| {
        (
            match (output_is_right, waiting) {
                (true, _) => tr!(
                    language,
                    "the whole answer was printed, but the program did not end in time",
                    "정답을 모두 출력했지만 프로그램이 제때 끝나지 않았습니다"
                ),
                (_, true) => tr!(
                    language,
                    "time ran out while the program was waiting, not computing",
                    "프로그램이 계산하지 않고 기다리다가 시간이 다 됐습니다"
                ),
                _ => tr!(language, "time ran out", "시간이 다 됐습니다"),
            },
            match waiting {
                true => tr!(
                    language,
                    "remove any sleep or pause; the input is one line with N, and nothing follows it",
                    "sleep이나 pause를 지우세요. 입력은 N이 적힌 한 줄뿐입니다"
                ),
                false => tr!(
                    language,
                    "probably a loop never ends, or the same work is repeated, as in adding to a long string again and again",
                    "반복문이 끝나지 않거나, 긴 문자열에 계속 덧붙이는 것처럼 같은 일을 되풀이하는 것 같습니다"
                ),
            },
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_program_that_hangs_after_its_answer_is_told_so() {
        let report = checked_runs("c", 2438, |_| Run {
            stdout: "*\n".into(),
            fell_silent: true,
            ..ended(Ending::Stopped(Limit::Cpu))
        });
        assert!(headline(&report).starts_with("the whole answer was printed"));
    }
}
