//! Too much memory, though not for the smallest input.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use super::phrases::memory_usage;
use crate::languages::Cause;
use crate::verdict::Verdict;
use crate::words::{mebibytes, tr};

pub const DETECTOR: Detector = Detector::of_run(Code::MemoryLimit, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    if failed.verdict != Verdict::MemoryLimit {
        return None;
    }
    let (used_kib, limit_kib) = (failed.run.usage.memory_kib, failed.rules.limits.memory_kib);
    let (height, width) = (
        failed.case.answer.height() as u64,
        failed.case.answer.columns() as u64,
    );
    let complaint = failed
        .complaint_about(Cause::OutOfMemory)
        .unwrap_or_default();
    Some(
        Found::new(|language| {
            let (usage, needed) = (
                memory_usage(used_kib, limit_kib, language),
                mebibytes((height * width).div_ceil(1024)),
            );
            (
                tr!(
                    language,
                    "it takes too much memory ({usage})",
                    "메모리를 너무 많이 씁니다 ({usage})"
                ),
                tr!(
                    language,
                    "this picture needs {needed} MiB at one byte a cell: check what a cell takes, whether copies pile up, and that any recursion ends",
                    "한 칸에 1바이트면 이 그림은 {needed} MiB입니다. 칸의 자료형이 크지 않은지, 복사본이 쌓이지 않는지, 재귀가 끝나는지 확인하세요"
                ),
            )
        })
        .quoting(complaint),
    )
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_refused_allocation_counts() {
        let report = checked_runs("py", 2438, |asked| match asked.n {
            1 => printing("*"),
            _ => failing("MemoryError"),
        });
        assert_eq!(
            (report.verdict, code(&report)),
            (Verdict::MemoryLimit, "memory-limit")
        );
    }
}
