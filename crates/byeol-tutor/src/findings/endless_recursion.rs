//! The stack overflows, and no local array explains it.

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found};
use super::parts::recursion_depth;
use super::probes::Variation;
use crate::languages::{Cause, Complaint};
use crate::verdict::{Crash, Ending, Run, Verdict};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_run(Code::EndlessRecursion, detect);

fn detect(failed: &FailedRun) -> Option<Found> {
    let complaint = failed
        .complaint_about(Cause::EndlessRecursion)
        .or_else(|| {
            (failed.run.ending == Ending::Crashed(Crash::TooManyCalls)).then(Complaint::default)
        })
        .or_else(|| {
            (failed.filled_its_stack() && is_not_a_local_array(failed))
                .then(|| failed.report.run_error())
        })
        .or_else(|| probe_for_a_report(failed))?;
    let depth = failed.case.answer.figure().and_then(recursion_depth);
    Some(
        Found::new(|language| {
            let input = failed.case.label(language);
            (
                tr!(
                    language,
                    "the recursion went on until the stack ran out",
                    "스택이 바닥날 때까지 재귀가 끝나지 않았습니다"
                ),
                match depth {
                    Some(depth) => tr!(
                        language,
                        "{input} needs a depth of only {depth}, so a higher limit will not help: check that each call gets a smaller size than its own, and that the base case returns",
                        "{input}일 때 재귀 깊이는 {depth}단계면 충분하므로 재귀 한도를 높여도 소용없습니다. 호출할 때마다 크기가 줄어드는지, 종료 조건에서 return하는지 확인하세요"
                    ),
                    None => tr!(
                        language,
                        "check that each call moves towards the base case, and that the base case returns",
                        "호출할 때마다 종료 조건에 가까워지는지, 종료 조건에서 return하는지 확인하세요"
                    ),
                },
            )
        })
        .quoting(complaint),
    )
}

/// A local array overflows the stack too, but in proportion to the figure, or else at every N and
/// only up to its fixed size.
fn is_not_a_local_array(failed: &FailedRun) -> bool {
    let answer = &failed.case.answer;
    let generous_array_bytes = answer.cells() as u64 * 16;
    let has_crashed = matches!(failed.run.ending, Ending::Crashed(_));
    generous_array_bytes <= failed.rules.limits.memory_kib * 1024
        && ((has_crashed && runs_when_small(failed)) || probe_with_larger_stack(failed))
}

fn runs_when_small(failed: &FailedRun) -> bool {
    !failed.is_smallest_case()
        && failed
            .probes
            .run(failed.problem.smallest())
            .is_some_and(Run::succeeded)
}

/// Whether a far larger stack fills up too.
fn probe_with_larger_stack(failed: &FailedRun) -> bool {
    let larger_than_any_array = (2 * failed.rules.limits.memory_kib).max(512 << 10);
    failed
        .probes
        .varied(failed.case, Variation::LargeStack)
        .is_some_and(|(run, _)| {
            matches!(run.ending, Ending::Crashed(_)) && run.usage.memory_kib > larger_than_any_array
        })
}

/// A runtime may use up the time or the memory before it reports an overflow. It gets a smaller
/// stack if it has a flag for that, and else more time and memory.
fn probe_for_a_report(failed: &FailedRun) -> Option<Complaint> {
    let language = failed.rules.language;
    let variation = match (language.small_stack, failed.verdict) {
        _ if !failed.run.stdout.is_empty() => return None,
        (Some(_), Verdict::MemoryLimit | Verdict::TimeLimit) => Variation::SmallStack,
        (None, Verdict::MemoryLimit) if language.reports(Cause::EndlessRecursion) => {
            Variation::LargeStack
        }
        _ => return None,
    };
    let (run, _) = failed.probes.varied(failed.case, variation)?;
    language.read(&run.stderr).about(Cause::EndlessRecursion)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    fn with_full_stack(mib: u64) -> Run {
        let mut run = ended(Ending::Crashed(Crash::BadAddress));
        (run.usage.memory_kib, run.usage.stack_kib) = (mib << 10, mib << 10);
        run
    }

    #[test]
    fn a_stack_that_fills_only_at_a_larger_n_is_a_recursion() {
        let report = checked_runs("c", 2448, |asked| match asked.n {
            3 => printing(answer(2448, 3)),
            _ => with_full_stack(256),
        });
        assert_eq!(code(&report), "endless-recursion");
        assert!(help(&report).contains("a depth of only 2"));
    }

    #[test]
    fn a_larger_stack_tells_a_recursion_from_a_local_array() {
        let recursion = checked_runs("c", 2448, |asked| with_full_stack(asked.memory_mib + 1));
        assert_eq!(code(&recursion), "endless-recursion");
        let array = checked_runs("c", 2448, |asked| match asked.stack {
            Stack::Large => printing(answer(2448, asked.n)),
            _ => with_full_stack(257),
        });
        assert_eq!(code(&array), "oversized-array");
    }

    #[test]
    fn it_is_a_recursion_also_where_memory_is_handed_out_slowly() {
        let at_mib_per_second = |pace: u64| {
            code(&checked_runs("c", 2448, move |asked| {
                let reached = pace * asked.seconds;
                let mut run = with_full_stack(reached.min(asked.memory_mib + 1));
                if reached <= asked.memory_mib {
                    run.ending = Ending::Stopped(Limit::Cpu);
                }
                run
            }))
        };
        assert_eq!([70, 140].map(at_mib_per_second), ["endless-recursion"; 2]);
    }

    #[test]
    fn a_slow_program_with_a_large_local_array_is_no_recursion() {
        let report = checked_runs("c", 2448, |asked| match asked.n {
            3 => printing(answer(2448, 3)),
            _ => Run {
                ending: Ending::Stopped(Limit::Cpu),
                ..with_full_stack(72)
            },
        });
        assert_eq!(code(&report), "time-limit");
    }

    #[test]
    fn a_smaller_stack_makes_the_jvm_report_it() {
        let solution = |asked: Asked| match asked.stack {
            Stack::Small => failing("Exception in thread \"main\" java.lang.StackOverflowError"),
            _ => ended(Ending::Stopped(Limit::Cpu)),
        };
        assert_eq!(
            code(&checked_runs("java", 2448, solution)),
            "endless-recursion"
        );
        assert_eq!(code(&checked_runs("c", 2448, solution)), "time-limit");
    }
}
