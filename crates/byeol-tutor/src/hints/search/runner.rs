//! Building and judging changed sources.
//!
//! A change may make code run that the learner's program never runs. So whatever is run has been
//! disarmed first: it ends where it would do more than read its input and print.

use std::cell::RefCell;
use std::time::Duration;

use super::budget::Budget;
use crate::findings::{self, Code, FailedBuild};
use crate::hints::context::Context;
use crate::hints::draft::Draft;
use crate::hints::failure::Failure;
use crate::hints::truth::{self, Examined};
use crate::judge::{Host, Program, Progress, Request, RunRequest, Source, Task};
use crate::languages::{Purpose, SourceLanguage, ToolReport, Trials};
use crate::problem::Case;
use crate::syntax::Syntax;
use crate::syntax::reach::{TRAPPED, disarmed};
use crate::verdict::{Ending, Limits, Run, Verdict};

/// A program whose output varies may pass once by luck.
const PASSES_IF_UNSTABLE: usize = 3;
/// Of the inputs, smallest first, the one at which most pictures show all their parts.
const TELLING_INPUT: usize = 4;
/// A program that ends at all prints so many cells in a third of its time, or else in this.
const SMALL_CELLS: usize = 200;
const LEAST_TIME: Duration = Duration::from_millis(1500);
/// Trials use some of the first this many inputs.
pub const TRIAL_INPUTS: usize = 8;

pub struct Runner<'a> {
    pub host: &'a Host,
    pub task: &'a Task,
    pub language: &'static SourceLanguage,
    pub trials: &'static Trials,
    pub limits: Limits,
    pub budget: Budget<'a>,
    passes_needed: usize,
    /// How the learner's own source failed.
    own_failure: Failure,
    /// Fixes that passed, and are not the mistake.
    refused: RefCell<Vec<Draft>>,
}

pub struct Judged {
    pub draft: Draft,
    /// None if it was accepted.
    pub failure: Option<Failure>,
    pub passes_the_failed_input: bool,
}

impl<'a> Runner<'a> {
    pub fn new(
        host: &'a Host,
        task: &'a Task,
        source: &Source,
        trials: &'static Trials,
        failure: &Failure,
    ) -> Self {
        let is_unstable = failure.finding == Code::UnstableOutput;
        Runner {
            host,
            task,
            language: source.language,
            trials,
            limits: task.rules(source.language).limits,
            budget: Budget::new(host, trials.costs, &source.text(), task.options.search_time),
            own_failure: failure.clone(),
            refused: RefCell::default(),
            passes_needed: if is_unstable { PASSES_IF_UNSTABLE } else { 1 },
        }
    }

    pub fn parse(&self, text: &str) -> Syntax {
        let grammar = self.language.grammar.expect("trials need a grammar");
        Syntax::parse(text, grammar)
    }

    pub fn context<'c>(&'c self, syntax: &'c Syntax, failure: &'c Failure) -> Option<Context<'c>> {
        Context::new(syntax, self.language, &self.task.problem, failure)
    }

    pub fn disarmed(&self, text: &str) -> String {
        disarmed(&self.parse(text), self.language.harmless)
    }

    pub fn source(&self, text: &str, purpose: Purpose) -> Source {
        let mut source = Source::new(self.language, text.as_bytes());
        source.purpose = purpose;
        source.is_changed = true;
        self.task.as_judged(source)
    }

    /// The trial's program, or what the compiler said against it.
    pub async fn build_trial(&self, text: &str) -> Result<Program, ToolReport> {
        self.host.show(Progress::Searching);
        let start = self.host.time_on_two_idle_cores();
        let source = self.source(text, Purpose::Trial);
        let built = self.host.build(source, self.limits).await;
        let took = self.host.time_on_two_idle_cores() - start;
        self.budget.charge_for_a_build(took);
        built.map_err(|build| self.language.read(&build.report()))
    }

    /// A build whose program is never run.
    pub async fn compile(&self, text: &str, purpose: Purpose) -> Run {
        let (source, limits) = (self.source(text, purpose), self.limits);
        self.host.ask(Request::Build { source, limits }).await
    }

    /// Every input. Those likeliest to fail come first, so that a bad change is given up soon.
    pub fn cases(&self, last_failed: Option<&Case>) -> Vec<Case> {
        let (all, chosen) = (&self.task.problem.cases, self.task.options.only.as_ref());
        let telling = all.get(TELLING_INPUT);
        let early = [last_failed, all.first(), telling, all.last(), chosen];
        Case::distinct(early.into_iter().flatten().chain(all))
    }

    /// None if the change is not the mistake. Otherwise its sentences are final.
    pub async fn examine(&self, draft: Draft) -> Option<Examined> {
        let source = self.source(&draft.text, Purpose::Judge);
        if draft.is_certain() || source.reach().is_some() {
            return Some(Examined::from(draft));
        }
        let examined =
            truth::examined(self.host, self.task, &source, &draft, &self.own_failure).await;
        if examined.is_none() {
            self.budget.charge_for_a_refusal(TRIAL_INPUTS);
        }
        examined
    }

    /// The same for a fix that seems to pass. Further changes do not make a refused one true.
    pub async fn examine_a_fix(&self, fix: Draft) -> Option<Examined> {
        let examined = self.examine(fix.clone()).await;
        self.refused
            .borrow_mut()
            .extend(examined.is_none().then_some(fix));
        examined
    }

    pub fn repeats_a_refused_fix(&self, fix: &Draft) -> bool {
        self.refused.borrow().iter().any(|it| fix.only_adds_to(it))
    }

    /// As any solution is judged.
    pub async fn judge(&self, draft: Draft, before: &Failure) -> Judged {
        self.judge_within(draft, before, self.limits.cpu).await
    }

    /// For a change that has never run. If it does not end on a small input, that shows early.
    pub async fn judge_untried(&self, draft: Draft, before: &Failure) -> Judged {
        let time = (self.limits.cpu / 3).max(LEAST_TIME).min(self.limits.cpu);
        let judged = self.judge_within(draft, before, time).await;
        let may_be_only_slow = |it: &Failure| {
            let is_large = it
                .case
                .as_ref()
                .is_none_or(|it| it.answer.cells() > SMALL_CELLS);
            it.verdict == Verdict::TimeLimit && is_large && time < self.limits.cpu
        };
        match judged.failure.as_ref().is_some_and(may_be_only_slow) {
            true => self.judge(judged.draft, before).await,
            false => judged,
        }
    }

    async fn judge_within(&self, draft: Draft, before: &Failure, time: Duration) -> Judged {
        let (mut failure, mut passes_the_failed_input) = (None, false);
        if before.is_unbuilt() {
            failure = self.own_build_error(&draft.text).await;
        }
        let text = draft.with_own_line_ends(&self.disarmed(&draft.text));
        let mut task = self.task.until_first_failure();
        task.options.time_limit = Some(time);
        let cases = self.cases(before.case.as_ref());
        for _ in 0..self.passes_needed {
            if failure.is_some() {
                break;
            }
            let source = self.source(&text, Purpose::Judge);
            let report = task.judge(self.host, source, &cases).await;
            self.host.show(Progress::Searching);
            if !report.is_accepted() {
                self.budget.charge_for_a_refusal(report.cases.len());
            }
            if matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
                self.budget.charge(time * 3 / 2);
            }
            passes_the_failed_input = report.passed() > 0;
            failure = Failure::of(&report, &cases);
        }
        Judged {
            draft,
            failure,
            passes_the_failed_input,
        }
    }

    /// Whether the source as it is reaches outside, on the inputs that guesses will be tried with.
    pub async fn may_be_trapped(&self, text: &str, failure: &Failure) -> bool {
        let source = self.source(&self.disarmed(text), Purpose::Judge);
        self.budget.charge_for_a_refusal(TRIAL_INPUTS);
        let Ok(program) = self.host.build(source, self.limits).await else {
            return true;
        };
        let small = self.task.problem.cases.iter().take(TRIAL_INPUTS);
        for case in failure.case.iter().chain(small) {
            let request = Request::Run(RunRequest::new(program, case, self.limits));
            match self.host.ask(request).await.ending {
                Ending::Exited(TRAPPED) => return true,
                Ending::Stopped(_) => break,
                _ => {}
            }
        }
        false
    }

    /// A typo is a name that may reach outside, and disarming it would hide the compiler's error.
    async fn own_build_error(&self, text: &str) -> Option<Failure> {
        self.language.reach(text).filter(|it| it.is_safe_to_build)?;
        let build = Some(self.compile(text, Purpose::Judge).await).filter(|it| !it.succeeded())?;
        self.budget.charge_for_a_refusal(0);
        let finding = findings::of_build(&FailedBuild::new(&build, self.language, text));
        Some(Failure::new(Verdict::CompileError, &finding, None))
    }
}
