//! Making records: the real run, then runs with probes until one prints the same.

use std::rc::Rc;
use std::time::Duration;

use super::events::{Told, without_carriage_returns};
use super::ink::Ink;
use super::landing::land;
use super::loss::Loss;
use super::model::Record;
use super::replay::replay;
use crate::encoding::with_line_feeds;
use crate::instrument::{Detail, Probed, Probes, Site, probed};
use crate::judge::{Host, Job, Marker, Program, Request, RunRequest, Source, Task};
use crate::languages::Purpose;
use crate::problem::{Case, Problem};
use crate::syntax::Syntax;
use crate::verdict::{Ending, Limits, Rules, Run, Verdict};

/// Nobody's solution to these problems is longer, and probes and edits grow with it.
pub const MAX_SOURCE_BYTES: usize = 16 << 10;
const MAX_EVENTS: usize = 200_000;
/// A run that does not end has shown why long before.
const MAX_EVENTS_IF_ENDLESS: usize = 10_000;
const EVENT_BYTES: usize = 24 << 20;
/// The probes have the same limit.
const MAX_DEPTH: usize = 400;

/// None if the source cannot be recorded. The job gives none if it does not build.
pub fn of(task: &Task, source: &Source, case: &Case) -> Option<Job<'static, Option<Record>>> {
    let (task, source, case) = (task.clone(), source.clone(), case.clone());
    Recorder::takes(&source).then(|| {
        Job::new(|host| async move {
            let recorder = Recorder::new(&host, &task, &source).await;
            Some(recorder.ok()?.record(&case).await)
        })
    })
}

/// Small enough to follow, and large enough to show all the parts of the picture.
pub fn telling_case(problem: &Problem) -> &Case {
    let is_a_fractal = problem.pattern.is_some_and(|it| it.is_fractal());
    let is_telling = |case: &&Case| case.answer.height() >= if is_a_fractal { 9 } else { 5 };
    let mut cases = problem.cases.iter();
    cases.find(is_telling).unwrap_or(problem.largest())
}

pub struct Recorder<'a> {
    host: &'a Host,
    /// Those of the real runs.
    pub rules: Rules,
    source: Source,
    syntax: Syntax,
    probes: &'static Probes,
    /// The learner's own program.
    pub real: Marker<'a>,
    detail: Detail,
    text: String,
    sites: Rc<[Site]>,
    /// The copy with probes, if it is built once for all its runs.
    built: Option<Program>,
    /// The ink that was good for the last input is where the next starts.
    inks_given_up: usize,
}

/// A real run, and what it printed with its prompt.
struct Real {
    run: Run,
    printed: Vec<u8>,
    prompt_bytes: usize,
}

impl<'a> Recorder<'a> {
    pub fn takes(source: &Source) -> bool {
        let is_small = source.bytes.len() <= MAX_SOURCE_BYTES;
        let parses = || source.language.parse(&source.text()).is_some();
        source.language.probes.is_some() && is_small && parses()
    }

    /// For a source that it [takes](Self::takes). The error is the build that refused that.
    pub async fn new(host: &'a Host, task: &Task, source: &Source) -> Result<Self, Run> {
        let (source, rules) = (task.as_judged(source.clone()), task.rules(source.language));
        let (grammar, probes) = source
            .language
            .grammar
            .zip(source.language.probes)
            .expect("it is taken");
        let syntax = Syntax::parse(&with_line_feeds(&source.text()), grammar);
        let real = host.build(source.clone(), rules.limits);
        let (mut detail, mut built) = (Detail::Full, None);
        let mut copy = probed(&syntax, probes, detail);
        let build = |copy: &Probed| host.build(with_probes(&source, &copy.text), rules.limits);
        let first_build = probes.with_settings.is_none().then(|| build(&copy));
        let real = Marker::new(host, real.await?, rules);
        if let Some(first_build) = first_build {
            built = first_build.await.ok();
            if built.is_none() {
                detail = Detail::StepsAlone;
                copy = probed(&syntax, probes, detail);
                built = build(&copy).await.ok();
            }
        }
        Ok(Recorder {
            host,
            rules,
            syntax,
            probes,
            real,
            detail,
            text: copy.text,
            sites: copy.sites.into(),
            built,
            inks_given_up: 0,
            source,
        })
    }

    pub async fn record(&mut self, case: &Case) -> Record {
        let (real, verdict) = self.real_run(case).await;
        let mut record = Record {
            case: case.clone(),
            language: self.source.language,
            source: self.syntax.text.as_str().into(),
            output: String::from_utf8_lossy(&real.printed[real.prompt_bytes..]).into(),
            verdict,
            ending: real.run.ending,
            complaint: self.source.language.read(&real.run.stderr).run_error(),
            whitespace: self.rules.whitespace,
            sites: self.sites.clone(),
            steps: Vec::new(),
            calls: Vec::new(),
            stores: Vec::new(),
            writes: Vec::new(),
            row_ends: Vec::new(),
            losses: vec![Loss::Everything],
        };
        let inks = Ink::choices(&real.printed, self.probes.has_byte_characters);
        // Ink can change what a program does, so only a harmless one gets any.
        let takes_ink = self.detail == Detail::Full && self.source.reach().is_none();
        let first = if takes_ink {
            self.inks_given_up
        } else {
            usize::MAX
        };
        for (number, ink) in inks.iter().enumerate().skip(first.min(inks.len() - 1)) {
            if self.fill_in(&mut record, &real, ink).await.is_some() {
                let lacks_ink =
                    inks[0].is_on_visible_characters() && !ink.is_on_visible_characters();
                let loss = match self.detail {
                    Detail::Full => lacks_ink
                        .then_some(Loss::Ink)
                        .filter(|_| !record.has_a_grid()),
                    Detail::StepsAlone => Some(Loss::Values),
                };
                record.losses.extend(loss);
                self.inks_given_up = number;
                break;
            }
        }
        record
    }

    async fn real_run(&self, case: &Case) -> (Real, Verdict) {
        let request = RunRequest::new(self.real.program, case, self.rules.limits);
        let mut run = self.host.ask(Request::Run(request)).await;
        let whole = run.stdout.clone();
        let verdict = self.real.verdict(case, &mut run).await;
        let prompt = &whole[..whole.len() - run.stdout.len()];
        let real = Real {
            prompt_bytes: without_carriage_returns(prompt).len(),
            printed: without_carriage_returns(&whole),
            run,
        };
        (real, verdict)
    }

    /// None, with the record as it was, if the copy does something else than the real program.
    async fn fill_in(&self, record: &mut Record, real: &Real, ink: &Ink) -> Option<()> {
        let mut told = self.run_copy(&record.case, real, ink, 1).await?;
        let mut inked = Vec::from_iter(told.digits.iter().map(|&(at, digit)| (at, digit as usize)));
        let mut divisor = ink.base as usize;
        while divisor < told.steps() && !inked.is_empty() {
            let next = self.run_copy(&record.case, real, ink, divisor).await?;
            (next.digits.len() == inked.len()).then_some(())?;
            for ((_, step), (_, digit)) in inked.iter_mut().zip(next.digits) {
                *step += digit as usize * divisor;
            }
            divisor *= ink.base as usize;
        }
        let is_cut = told.is_cut();
        let replay = replay(std::mem::take(&mut told.events), &self.syntax, &self.sites)?;
        (!replay.steps.is_empty()).then_some(())?;
        let start = real.prompt_bytes.min(told.printed.len());
        let landed = land(&told.printed, start, &inked, &replay, &self.sites);
        // A crash loses what was printed and not yet sent, and an endless output is of no use.
        if !real.has_ended() {
            record.output = String::from_utf8_lossy(&told.printed[start..]).into();
        }
        record.losses = Vec::from_iter(is_cut.then(|| match replay.depth >= MAX_DEPTH {
            true => Loss::TooDeep(MAX_DEPTH),
            false => Loss::Cut(real.most_events()),
        }));
        (record.steps, record.calls, record.stores) = (replay.steps, replay.calls, replay.stores);
        (record.writes, record.row_ends) = (landed.writes, landed.row_ends);
        Some(())
    }

    async fn run_copy(&self, case: &Case, real: &Real, ink: &Ink, divisor: usize) -> Option<Told> {
        let stops = !real.run.succeeded();
        let settings = [real.most_events(), stops.into(), divisor].map(|it| it as u32);
        let settings = settings.into_iter().chain(ink.settings());
        let settings = Vec::from_iter(settings.map(|it| it.to_string())).join(",");
        let (program, input) = match self.probes.with_settings {
            Some(with_settings) => {
                let source = with_probes(&self.source, &with_settings(&self.text, &settings));
                (
                    self.host.build(source, self.rules.limits).await.ok()?,
                    case.input.clone(),
                )
            }
            None => (
                self.built?,
                [settings.as_bytes(), b"\n", &case.input].concat().into(),
            ),
        };
        let Limits {
            cpu, memory_kib, ..
        } = self.rules.limits;
        let cpu = if real.has_ended() {
            2 * cpu + Duration::from_secs(1)
        } else {
            cpu
        };
        let mut request = RunRequest::new(program, case, Limits::new(cpu, memory_kib / 512));
        (request.input, request.output_limit) = (input, request.output_limit + EVENT_BYTES);
        let run = self.host.ask(Request::Run(request)).await;
        let told = Told::read(&run.stdout, ink);
        real.agrees_with(&told, &run).then_some(told)
    }
}

impl Real {
    /// By itself, so that all it printed has arrived.
    fn has_ended(&self) -> bool {
        matches!(self.run.ending, Ending::Exited(_))
    }

    fn most_events(&self) -> usize {
        match self.run.ending {
            Ending::Stopped(_) => MAX_EVENTS_IF_ENDLESS,
            _ => MAX_EVENTS,
        }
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

fn with_probes(source: &Source, text: &str) -> Source {
    Source {
        bytes: text.as_bytes().into(),
        purpose: Purpose::Record,
        is_changed: true,
        ..source.clone()
    }
}
