//! The copy of a program that has probes: building it, running it, and reading what it tells.

use std::rc::Rc;

use super::events::Told;
use super::ink::Ink;
use super::landing::land;
use super::loss::Loss;
use super::model::Record;
use super::replay::replay;
use crate::encoding::with_line_feeds;
use crate::instrument::{Detail, Probes, Site, probed};
use crate::judge::{Host, Program, Prompts, Request, RunRequest, Source, Task};
use crate::languages::{Complaint, Purpose};
use crate::problem::Case;
use crate::syntax::Syntax;
use crate::verdict::{Ending, Limits, Rules, Run, Verdict};

/// Nobody's solution to these problems is longer, and probes and edits grow with it.
pub const MAX_SOURCE_BYTES: usize = 16 << 10;
pub const MAX_EVENTS: usize = 200_000;
const EVENT_BYTES: usize = 24 << 20;
/// The probes have the same limit.
const MAX_DEPTH: usize = 400;

pub fn can_record(source: &Source) -> bool {
    let is_small = source.bytes.len() <= MAX_SOURCE_BYTES;
    let parses = || source.language.parse(&source.text()).is_some();
    source.language.probes.is_some() && is_small && parses()
}

pub struct ProbedCopy<'a> {
    host: &'a Host,
    /// Those of the real program.
    pub rules: Rules,
    pub(super) source: Source,
    /// It can do no more than read its input and print.
    pub is_harmless: bool,
    syntax: Syntax,
    pub(super) probes: &'static Probes,
    pub(super) detail: Detail,
    /// It puts characters into texts or lists before it prints them.
    pub(super) gathers: bool,
    text: String,
    pub sites: Rc<[Site]>,
    /// If it is built once for all its runs.
    built: Option<Program>,
}

/// How one run of the copy goes.
#[derive(Clone, Copy)]
pub(super) struct Settings<'a> {
    pub most_events: usize,
    /// After the last event. Otherwise it goes on in silence, so that its output can be compared.
    pub stops: bool,
    pub ink: &'a Ink,
    pub divisor: usize,
}

impl<'a> ProbedCopy<'a> {
    /// For a source that [can be recorded](can_record).
    pub async fn build(host: &'a Host, task: &Task, source: &Source) -> Self {
        let (source, language) = (task.as_judged(source.clone()), source.language);
        let (grammar, probes) = language
            .grammar
            .zip(language.probes)
            .expect("it can be recorded");
        let mut copy = ProbedCopy {
            host,
            rules: task.rules(language),
            syntax: Syntax::parse(&with_line_feeds(&source.text()), grammar),
            is_harmless: source.reach().is_none(),
            source,
            probes,
            detail: Detail::Full,
            gathers: false,
            text: String::new(),
            sites: Rc::default(),
            built: None,
        };
        copy.probe(Detail::Full).await;
        if probes.with_settings.is_none() && copy.built.is_none() {
            copy.probe(Detail::StepsAlone).await;
        }
        copy
    }

    pub(super) async fn probe(&mut self, detail: Detail) {
        let probed = probed(&self.syntax, self.probes, detail);
        self.gathers |= probed.has_ink;
        (self.detail, self.text, self.sites) = (detail, probed.text, probed.sites.into());
        if self.probes.with_settings.is_none() {
            self.built = self.build_text(&self.text).await;
        }
    }

    async fn build_text(&self, text: &str) -> Option<Program> {
        let source = Source {
            bytes: text.as_bytes().into(),
            purpose: Purpose::Record,
            is_changed: true,
            ..self.source.clone()
        };
        self.host.build(source, self.rules.limits).await.ok()
    }

    /// A whole record with no ink, if the copy prints the answer. The answer stands in for a real run.
    pub async fn right_run(&self, case: &Case, prompts: &Prompts) -> Option<Record> {
        let ink = &Ink::NONE;
        let settings = Settings {
            most_events: MAX_EVENTS,
            stops: true,
            ink,
            divisor: 1,
        };
        let (told, mut run) = self.run(case, settings).await?;
        let start = prompts.length(case, &told.printed);
        run.stdout = told.printed[start..].to_vec();
        let is_right = self.rules.verdict(&case.answer, &run) == Verdict::Accepted;
        let mut record = self.bare_record(case, &run.stdout);
        (is_right && !told.is_cut()).then_some(())?;
        self.fill_in(&mut record, told, &[], start, MAX_EVENTS)?;
        Some(record)
    }

    pub(super) async fn run(&self, case: &Case, settings: Settings<'_>) -> Option<(Told, Run)> {
        let Settings {
            most_events,
            stops,
            ink,
            divisor,
        } = settings;
        let numbers = [most_events, stops.into(), divisor].map(|it| it as u32);
        let numbers = numbers.into_iter().chain(ink.settings());
        let numbers = Vec::from_iter(numbers.map(|it| it.to_string())).join(",");
        let (program, input) = match self.probes.with_settings {
            Some(with_settings) => (
                self.build_text(&with_settings(&self.text, &numbers))
                    .await?,
                case.input.clone(),
            ),
            None => (
                self.built?,
                [numbers.as_bytes(), b"\n", &case.input].concat().into(),
            ),
        };
        // Probes take time and memory of their own.
        let Limits {
            cpu, memory_kib, ..
        } = self.rules.limits;
        let limits = Limits::new(2 * cpu, 2 * memory_kib / 1024);
        let mut request = RunRequest::new(program, case, limits);
        (request.input, request.output_limit) = (input, request.output_limit + EVENT_BYTES);
        let run = self.host.ask(Request::Run(request)).await;
        Some((Told::read(&run.stdout, ink), run))
    }

    /// Of a right run, of which only the output is known.
    pub(super) fn bare_record(&self, case: &Case, output: &[u8]) -> Record {
        Record {
            case: case.clone(),
            language: self.source.language,
            source: self.syntax.text.as_str().into(),
            output: String::from_utf8_lossy(output).into(),
            verdict: Verdict::Accepted,
            ending: Ending::Exited(0),
            complaint: Complaint::default(),
            whitespace: self.rules.whitespace,
            sites: self.sites.clone(),
            steps: Vec::new(),
            calls: Vec::new(),
            stores: Vec::new(),
            writes: Vec::new(),
            row_ends: Vec::new(),
            losses: vec![Loss::Everything],
        }
    }

    /// `inked` has the step for each offset that had ink, and what is before `start` is a prompt.
    pub(super) fn fill_in(
        &self,
        record: &mut Record,
        told: Told,
        inked: &[(usize, usize)],
        start: usize,
        most_events: usize,
    ) -> Option<()> {
        let is_cut = told.is_cut();
        let replay =
            replay(told.events, &self.syntax, &self.sites).filter(|it| !it.steps.is_empty())?;
        let landed = land(&told.printed, start, inked, &replay, &self.sites);
        let cut = is_cut.then_some(match replay.depth >= MAX_DEPTH {
            true => Loss::TooDeep(MAX_DEPTH),
            false => Loss::Cut(most_events),
        });
        let values = (self.detail == Detail::StepsAlone).then_some(Loss::Values);
        record.losses = cut.into_iter().chain(values).collect();
        (record.steps, record.calls, record.stores) = (replay.steps, replay.calls, replay.stores);
        (record.writes, record.row_ends) = (landed.writes, landed.row_ends);
        Some(())
    }
}
