//! Time ran out, with no output, a wrong one, or all of it long before.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use crate::verdict::{Ending, Limit, Verdict};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run(Code::TimeLimit, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::TimeLimit {
        return None;
    }
    let (output_is_right, limits) = (failed.picture_is_right(), failed.rules.limits);
    if failed.run.ending == Ending::Stopped(Limit::Clock) {
        let (seconds, computed) = (limits.clock.as_secs_f64(), failed.run.usage.cpu.as_millis());
        return Some(Found::new(|language| {
            (
                tr!(
                    language,
                    "the clock stopped it after {seconds} s, of which it computed for {computed} ms and waited for the rest",
                    "{seconds}초가 지나도 끝나지 않아 멈췄습니다. 계산한 시간은 {computed} ms뿐이고 나머지는 기다린 시간입니다"
                ),
                tr!(
                    language,
                    "remove whatever sleeps or waits: nothing follows the input",
                    "sleep처럼 기다리는 코드를 지우세요. 주어진 입력 뒤에는 아무것도 들어오지 않습니다"
                ),
            )
        }));
    }
    Some(Found::new(|language| {
        (
            match output_is_right {
                true => tr!(
                    language,
                    "the whole answer was printed, but the program did not end in time",
                    "정답을 모두 출력했지만 프로그램이 제때 끝나지 않았습니다"
                ),
                false => tr!(language, "time ran out", "제한 시간 안에 끝나지 않았습니다"),
            },
            tr!(
                language,
                "check that every loop ends, and that no work is repeated, as in adding to a long string again and again",
                "모든 반복문이 끝나는지, 긴 문자열에 계속 덧붙이는 것처럼 같은 일을 되풀이하지 않는지 확인하세요"
            ),
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn it_says_when_the_clock_stopped_it() {
        let report = checked_runs("c", 2448, |_| Run {
            stdout: "  *".into(),
            ..ended(Ending::Stopped(Limit::Clock))
        });
        assert!(headline(&report).starts_with("the clock stopped it after 3 s"));
    }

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
