//! Making records: the real run, then runs of the copy until one prints the same.

use super::copy::{MAX_EVENTS, ProbedCopy, Settings};
use super::events::{Told, without_carriage_returns};
use super::ink::Ink;
use super::loss::Loss;
use super::model::Record;
use crate::instrument::Detail;
use crate::judge::{Host, Marker, Request, RunRequest, Source, Task};
use crate::problem::{Case, Problem};
use crate::verdict::{Ending, Run, Verdict};

/// A run that does not end has shown why long before.
const MAX_EVENTS_IF_ENDLESS: usize = 10_000;

/// Small enough to follow, and large enough to show all the parts of the picture.
pub fn telling_case(problem: &Problem) -> &Case {
    let is_a_fractal = problem.pattern.is_some_and(|it| it.is_fractal());
    let is_telling = |case: &&Case| case.answer.height() >= if is_a_fractal { 9 } else { 5 };
    let mut cases = problem.cases.iter();
    cases.find(is_telling).unwrap_or(problem.largest())
}

pub struct Recorder<'a> {
    /// The learner's own program.
    pub real: Marker<'a>,
    pub copy: ProbedCopy<'a>,
    /// The ink that was good for the last input is where the next starts.
    inks_given_up: usize,
}

/// A real run, and what it printed with its prompt.
struct Real {
    run: Run,
    verdict: Verdict,
    printed: Vec<u8>,
    prompt_bytes: usize,
}

impl<'a> Recorder<'a> {
    /// For a source that [can be recorded](super::can_record). None if it does not build.
    pub async fn new(host: &'a Host, task: &Task, source: &Source) -> Option<Self> {
        let rules = task.rules(source.language);
        let real = host.build(task.as_judged(source.clone()), rules.limits);
        Some(Recorder {
            copy: ProbedCopy::build(host, task, source).await,
            real: Marker::new(host, real.await.ok()?, rules),
            inks_given_up: 0,
        })
    }

    pub async fn record(&mut self, case: &Case) -> Record {
        let real = self.real_run(case).await;
        let record = self.record_of(case, &real).await;
        // With no compiler, it shows only now if the probes do not fit the source.
        let may_do_with_less =
            self.copy.detail == Detail::Full && self.copy.probes.with_settings.is_some();
        if record.steps.is_empty() && may_do_with_less {
            self.copy.probe(Detail::StepsAlone).await;
            return self.record_of(case, &real).await;
        }
        record
    }

    async fn record_of(&mut self, case: &Case, real: &Real) -> Record {
        let copy = &self.copy;
        let mut record = Record {
            verdict: real.verdict,
            ending: real.run.ending,
            complaint: copy.source.language.read(&real.run.stderr).run_error(),
            ..copy.bare_record(case, &real.printed[real.prompt_bytes..])
        };
        // Ink can change what a program does, so only a harmless one gets any.
        let takes_ink = copy.detail == Detail::Full && copy.is_harmless;
        let inks = Ink::choices(&real.printed, copy.probes.has_byte_characters);
        let first = if takes_ink {
            self.inks_given_up
        } else {
            usize::MAX
        };
        for (number, ink) in inks.iter().enumerate().skip(first.min(inks.len() - 1)) {
            if self.fill_in(&mut record, real, ink).await.is_some() {
                let lacks_ink =
                    inks[0].is_on_visible_characters() && !ink.is_on_visible_characters();
                if lacks_ink && copy.detail == Detail::Full && copy.gathers && !record.has_a_grid()
                {
                    record.losses.push(Loss::Ink);
                }
                self.inks_given_up = number;
                break;
            }
        }
        record
    }

    async fn real_run(&self, case: &Case) -> Real {
        let request = RunRequest::new(self.real.program, case, self.copy.rules.limits);
        let mut run = self.real.host.ask(Request::Run(request)).await;
        let whole = run.stdout.clone();
        let verdict = self.real.verdict(case, &mut run).await;
        let prompt = &whole[..whole.len() - run.stdout.len()];
        Real {
            prompt_bytes: without_carriage_returns(prompt).len(),
            printed: without_carriage_returns(&whole),
            verdict,
            run,
        }
    }

    /// None, with the record as it was, if the copy does something else than the real program.
    async fn fill_in(&self, record: &mut Record, real: &Real, ink: &Ink) -> Option<()> {
        let is_endless = matches!(real.run.ending, Ending::Stopped(_));
        let mut settings = Settings {
            most_events: if is_endless {
                MAX_EVENTS_IF_ENDLESS
            } else {
                MAX_EVENTS
            },
            stops: !real.run.succeeded(),
            ink,
            divisor: 1,
        };
        let faithful_run = async |settings| {
            let (told, run) = self.copy.run(&record.case, settings).await?;
            real.agrees_with(&told, &run).then_some(told)
        };
        let told = faithful_run(settings).await?;
        let mut inked = Vec::from_iter(told.digits.iter().map(|&(at, digit)| (at, digit as usize)));
        while !inked.is_empty() && settings.divisor * (ink.base as usize) < told.steps() {
            settings.divisor *= ink.base as usize;
            let next = faithful_run(settings)
                .await
                .filter(|it| it.digits.len() == inked.len())?;
            for ((_, step), (_, digit)) in inked.iter_mut().zip(next.digits) {
                *step += digit as usize * settings.divisor;
            }
        }
        let start = real.prompt_bytes.min(told.printed.len());
        // A crash loses what was printed and not yet sent, and an endless output is of no use.
        let own_output =
            (!real.has_ended()).then(|| String::from_utf8_lossy(&told.printed[start..]).into());
        self.copy
            .fill_in(record, told, &inked, start, settings.most_events)?;
        record.output = own_output.unwrap_or_else(|| std::mem::take(&mut record.output));
        Some(())
    }
}

impl Real {
    /// By itself, so that all it printed has arrived.
    fn has_ended(&self) -> bool {
        matches!(self.run.ending, Ending::Exited(_))
    }

    /// Where one of the two was cut short, as far as both went.
    fn agrees_with(&self, told: &Told, run: &Run) -> bool {
        let was_stopped = matches!(run.ending, Ending::Stopped(_)) || !self.run.succeeded();
        let is_short = told.is_cut() && was_stopped;
        let ends_alike = is_short || run.succeeded() == self.run.succeeded();
        let prints_alike = told.printed == self.printed
            || (is_short && self.printed.starts_with(&told.printed))
            || (!self.has_ended() && told.printed.starts_with(&self.printed));
        ends_alike && prints_alike
    }
}
