//! Even the smallest input takes too much memory.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use super::phrases::memory_usage;
use crate::languages::Cause;
use crate::verdict::Verdict;
use crate::words::{mebibytes, tr};

pub const DETECTOR: Detector = Detector::of_run(Code::OversizedArray, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    let fails_when_small = || {
        failed.is_smallest_case()
            || failed.probes.verdict(failed.problem.smallest()) == Some(Verdict::MemoryLimit)
    };
    if failed.verdict != Verdict::MemoryLimit || !fails_when_small() {
        return None;
    }
    let (used_kib, limit_kib) = (failed.run.usage.memory_kib, failed.rules.limits.memory_kib);
    let (largest, on_stack) = (&failed.problem.largest().answer, failed.filled_its_stack());
    let (height, width) = (largest.height() as u64, largest.columns() as u64);
    let complaint = failed
        .complaint_about(Cause::OutOfMemory)
        .unwrap_or_default();
    Some(
        Found::new(|language| {
            let usage = memory_usage(used_kib, limit_kib, language);
            let needed = mebibytes((height * width).div_ceil(1024));
            (
                tr!(
                    language,
                    "even the smallest input takes too much memory ({usage})",
                    "가장 작은 입력에서도 메모리를 너무 많이 씁니다 ({usage})"
                ),
                match on_stack {
                    true => tr!(
                        language,
                        "it is the stack that grew: check the size of each local array, and that any recursion ends; {height} x {width} chars need {needed} MiB",
                        "스택이 커졌습니다. 지역 배열의 크기와 재귀가 끝나는지를 확인하세요. 글자 {height} x {width}칸에는 {needed} MiB면 충분합니다"
                    ),
                    false => tr!(
                        language,
                        "check the size of each array, and that nothing grows without end; the largest picture, {height} x {width} chars, needs {needed} MiB",
                        "배열의 크기를 확인하고, 끝없이 커지는 것이 없는지 보세요. 가장 큰 그림도 {height} x {width}칸이라 {needed} MiB면 충분합니다"
                    ),
                },
            )
        })
        .quoting(complaint),
    )
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn the_smallest_n_is_probed_when_another_was_asked_for() {
        let only_24 = Options {
            only: problem(2448).case_for(24),
            ..Options::default()
        };
        let over_limit_from = |first| {
            code(&judged(&only_24, "c", problem(2448), move |asked| {
                let mut run = printing(answer(2448, asked.n));
                run.usage.memory_kib = if asked.n >= first { 300 << 10 } else { 1 };
                run
            }))
        };
        assert_eq!(
            [over_limit_from(3), over_limit_from(6)],
            ["oversized-array", "memory-limit"]
        );
    }
}
