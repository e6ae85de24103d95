//! Why the command's verdict may not be the one that was reached here.

use std::collections::BTreeMap;
use std::time::Duration;

use byeol_tutor::judge::Report;
use byeol_tutor::problem::{Case, case_label};
use byeol_tutor::verdict::{Limits, Verdict};
use byeol_tutor::words::{Words, mebibytes, tr};
use serde::Serialize;

use crate::unset::Unset;

/// An estimate is often a third off, so a time is in doubt from this share of the limit.
const NEAR_THE_LIMIT: f64 = 0.7;

/// What a run would need or meet on the judge, as far as a browser can tell.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub time: Duration,
    pub most_memory_kib: u64,
    /// Where it first used an index outside its array.
    pub bad_index_line: Option<usize>,
    /// The browser's stack was full, and the judge's would have gone on.
    pub ran_out_of_calls: bool,
}

#[derive(Serialize)]
pub struct Doubt {
    /// What stands in the place of "accepted": the likelier verdict's code, and a heading.
    instead: Option<(&'static str, Words)>,
    reason: Words,
}

/// What the runs of one check have shown, besides their verdicts.
#[derive(Default)]
pub struct Observed {
    estimates: BTreeMap<String, Estimate>,
    pub unset: Option<Unset>,
}

impl Observed {
    /// Later runs of an input only serve to explain the first.
    pub fn note(&mut self, case: &Case, estimate: Estimate) {
        self.estimates.entry(case.name.clone()).or_insert(estimate);
    }

    pub fn doubts(&self, report: &Report) -> Vec<Doubt> {
        let over_a_limit = |limits| [self.time(report, limits), self.memory(report, limits)];
        let limits = report.limits.into_iter().flat_map(over_a_limit).flatten();
        let unset = self.unset.as_ref().filter(|_| !report.is_accepted());
        let others = [
            self.bad_index(report),
            self.endless(report),
            unset.map(chance),
        ];
        limits.chain(others.into_iter().flatten()).collect()
    }

    fn bad_index(&self, report: &Report) -> Option<Doubt> {
        let (case, line) = report
            .cases
            .iter()
            .find_map(|case| Some((case, self.estimates.get(&case.name)?.bad_index_line?)))?;
        let heading = Words::new(|language| {
            tr!(
                language,
                "the output is right, but the program goes outside an array",
                "출력은 맞지만 배열의 범위를 벗어납니다"
            )
        });
        let reason = Words::new(|language| {
            let input = case_label(&case.name, case.n, language);
            tr!(
                language,
                "at {input}, line {line} uses an index outside its array, so the judge may give another verdict",
                "{input}일 때 코드 {line}번째 줄의 인덱스가 배열을 벗어나므로, 채점 서버에서는 결과가 다를 수 있습니다"
            )
        });
        Some(Doubt {
            instead: Some((Verdict::Accepted.code(), heading)),
            reason,
        })
    }

    fn endless(&self, report: &Report) -> Option<Doubt> {
        let estimate = self.estimates.get(&report.first_failure()?.name)?;
        estimate.ran_out_of_calls.then(|| Doubt {
            instead: None,
            reason: Words::new(|language| {
                tr!(
                    language,
                    "the judge's stack is larger, so there the memory or the time may run out first",
                    "채점 서버는 스택이 더 커서 메모리 초과나 시간 초과로 나올 수도 있습니다"
                )
            }),
        })
    }

    /// The input with the most of something, and its estimate.
    fn largest<T: Ord>(
        &self,
        report: &Report,
        amount: fn(&Estimate) -> T,
    ) -> Option<(Words, Estimate)> {
        let estimated = report
            .cases
            .iter()
            .filter(|case| !matches!(case.verdict, Verdict::TimeLimit | Verdict::MemoryLimit))
            .filter_map(|case| Some((case, self.estimates.get(&case.name)?)));
        let (case, &estimate) = estimated.max_by_key(|(_, estimate)| amount(estimate))?;
        let input = Words::new(|language| case_label(&case.name, case.n, language));
        Some((input, estimate))
    }

    fn time(&self, report: &Report, limits: Limits) -> Option<Doubt> {
        let (input, Estimate { time, .. }) = self.largest(report, |estimate| estimate.time)?;
        let share = time.div_duration_f64(limits.cpu);
        if share < NEAR_THE_LIMIT || report.verdict == Verdict::TimeLimit {
            return None;
        }
        let is_over = share > 1.0;
        let (seconds, limit) = (time.as_secs_f64(), limits.cpu.as_secs_f64());
        let heading = Words::new(|language| match is_over {
            true => tr!(
                language,
                "the output is right, but the program is probably too slow",
                "출력은 맞지만 시간 초과가 날 것 같습니다"
            ),
            false => tr!(
                language,
                "the output is right, but the program may be too slow",
                "출력은 맞지만 시간 초과가 날 수도 있습니다"
            ),
        });
        let reason = Words::new(|language| {
            let input = input.get(language);
            tr!(
                language,
                "at {input} it would take about {seconds:.1} s on the judge, where the limit is {limit} s. A browser can only estimate that, and `byeol check` measures it",
                "{input}일 때 채점 서버에서는 {seconds:.1}초쯤 걸릴 것 같은데, 제한은 {limit}초입니다. 브라우저에서 어림한 값이고, 정확한 값은 `byeol check` 명령으로 잴 수 있습니다"
            )
        });
        let likely = match is_over {
            true => Verdict::TimeLimit,
            false => Verdict::Accepted,
        };
        Some(Doubt {
            instead: Some((likely.code(), heading)),
            reason,
        })
    }

    fn memory(&self, report: &Report, limits: Limits) -> Option<Doubt> {
        let (input, estimate) = self.largest(report, |estimate| estimate.most_memory_kib)?;
        if estimate.most_memory_kib <= limits.memory_kib || report.verdict == Verdict::MemoryLimit {
            return None;
        }
        let (most, limit) = (
            mebibytes(estimate.most_memory_kib),
            mebibytes(limits.memory_kib),
        );
        Some(Doubt {
            instead: Some((
                Verdict::Accepted.code(),
                Words::new(|language| {
                    tr!(
                        language,
                        "the output is right, but the program may use too much memory",
                        "출력은 맞지만 메모리 초과가 날 수도 있습니다"
                    )
                }),
            )),
            reason: Words::new(|language| {
                let input = input.get(language);
                tr!(
                    language,
                    "at {input} it may need up to {most} MB on the judge, where the limit is {limit} MB. A browser can only estimate that, and `byeol check` measures it",
                    "{input}일 때 채점 서버에서는 {most} MB까지 쓸 수도 있는데, 제한은 {limit} MB입니다. 브라우저에서 어림한 값이고, 정확한 값은 `byeol check` 명령으로 잴 수 있습니다"
                )
            }),
        })
    }
}

fn chance(unset: &Unset) -> Doubt {
    let reason = match unset.decides {
        true => Words::new(|language| {
            tr!(
                language,
                "the result depends on what happens to be in memory, so the judge may give another by luck",
                "메모리에 우연히 남아 있던 값에 따라 결과가 달라지는 코드라서, 채점 서버에서는 운에 따라 다르게 나올 수 있습니다"
            )
        }),
        false => unset.words(),
    };
    Doubt {
        instead: None,
        reason,
    }
}
