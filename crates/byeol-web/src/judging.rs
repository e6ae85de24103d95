//! One piece of work at a time on the open problem, one request after another.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use byeol_tutor::findings::Extent;
use byeol_tutor::judge::{
    Job, Options, Program, Progress, Report, Request, RunRequest, Source, Task, Ticket,
};
use byeol_tutor::languages::{self, Purpose};
use byeol_tutor::problem::{Case, Problem};
use byeol_tutor::verdict::{Ending, Limit, Run};
use byeol_tutor::view::site::results;
use byeol_tutor::{error, hints};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cannot_judge;
use crate::doubts::Observed;
use crate::exchange::{self, Ended};
use crate::message::Reply;
use crate::origin::Assignment;
use crate::unset::{Fill, Inquiry, Place, Settled};
use crate::{pasted, running, watching};

/// After this the search tries no more changes, and tells what it has seen. That takes a few builds, of
/// several seconds each in C++, and `web/src/engine/judge.js` stops it for good at 30 s.
const SEARCH_TIME: Duration = Duration::from_secs(23);
/// A changed program whose estimated time is this many times the limit is no fix.
const CLEARLY_TOO_SLOW: f64 = 1.5;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Work {
    Check {
        extension: String,
        code: String,
    },
    /// For the code that was last checked.
    Hints,
    Run {
        extension: String,
        code: String,
        case: usize,
    },
    /// The player's data for a record of the code.
    Watch {
        extension: String,
        code: String,
        case: usize,
    },
    /// An output that was made elsewhere.
    Saved {
        output: String,
        case: usize,
    },
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
pub enum Call {
    Open {
        problem: Assignment,
    },
    Start {
        work: Work,
    },
    /// How the last request ended. Its output follows.
    Tell {
        ended: Ended,
        /// Since the work was started, by the page's clock.
        milliseconds: u64,
    },
}

pub fn answer(judging: &mut Option<Judging>, call: Call, bytes: Vec<u8>) -> error::Result<Reply> {
    Ok(Reply::from(match (call, judging) {
        (Call::Open { problem }, judging) => {
            *judging = Some(Judging::new(
                problem.origin.open()?.into(),
                problem.classroom,
            ));
            Value::Null
        }
        (Call::Start { work }, Some(judging)) => judging.start(work),
        (
            Call::Tell {
                ended,
                milliseconds,
            },
            Some(judging),
        ) => judging.tell(ended, bytes, Duration::from_millis(milliseconds)),
        (_, None) => unreachable!("a problem is opened first"),
    }))
}

enum Stage {
    Checking(Job<'static, Report>, Source),
    Searching(Job<'static, hints::Hints>, Source),
    /// One input is run, or recorded.
    Running(Job<'static, Value>, Source),
    Checked(Box<Report>, Source),
    Idle,
}

pub struct Judging {
    task: Task,
    stage: Stage,
    /// The request that the page is carrying out.
    under_way: Option<(Ticket, Request)>,
    /// By the ticket of each build that has any.
    places: BTreeMap<Ticket, Rc<[Place]>>,
    /// The builds with probes. Their runs say nothing of the learner's time or memory.
    recorded: BTreeSet<Ticket>,
    /// Its runs come before the stage is told of the run with this ticket.
    inquiry: Option<(Ticket, Job<'static, Settled>)>,
    fill: Rc<Cell<Fill>>,
    observed: Observed,
}

impl Judging {
    fn new(problem: Rc<Problem>, classroom: bool) -> Self {
        let options = Options {
            classroom,
            runs_at_once: 1,
            search_time: Some(SEARCH_TIME),
            pictures: Some(Extent::SITE),
            ..Options::default()
        };
        Judging {
            task: Task { problem, options },
            stage: Stage::Idle,
            under_way: None,
            places: BTreeMap::new(),
            recorded: BTreeSet::new(),
            inquiry: None,
            fill: Rc::new(Cell::new(Fill::FIRST)),
            observed: Observed::default(),
        }
    }

    fn problem(&self) -> &Problem {
        &self.task.problem
    }

    /// Gives the first request, or the result.
    fn start(&mut self, work: Work) -> Value {
        (self.places, self.recorded, self.inquiry, self.observed) = Default::default();
        self.fill.set(Fill::FIRST);
        self.stage = match (work, std::mem::replace(&mut self.stage, Stage::Idle)) {
            (Work::Check { extension, code }, _) => {
                let source = source(&extension, &code);
                Stage::Checking(self.task.judge_source(source.clone()), source)
            }
            (Work::Hints, Stage::Checked(report, source)) => {
                match hints::search(&self.task, &source, &report) {
                    Some(search) => Stage::Searching(search, source),
                    None => Stage::Idle,
                }
            }
            (Work::Hints, _) => Stage::Idle,
            (
                Work::Run {
                    extension,
                    code,
                    case,
                },
                _,
            ) => {
                let source = source(&extension, &code);
                Stage::Running(running::job(&self.task, source.clone(), case), source)
            }
            (
                Work::Watch {
                    extension,
                    code,
                    case,
                },
                _,
            ) => {
                let source = source(&extension, &code);
                match watching::job(&self.task, &source, case) {
                    Some(job) => Stage::Running(job, source),
                    None => Stage::Idle,
                }
            }
            (Work::Saved { output, case }, _) => {
                return json!({ "done": pasted::judge(&self.task, output, case) });
            }
        };
        self.step()
    }

    /// Gives the next request, or the result.
    fn tell(&mut self, mut ended: Ended, stdout: Vec<u8>, waited: Duration) -> Value {
        let (ticket, request) = self.under_way.take().expect("a request was given");
        let problem = self.task.problem.clone();
        let has_probes = self.has_probes(ticket, &request);
        let case = match &request {
            // A run with its input held back only shows the prompt.
            Request::Run(run) if run.hold.is_none() && !has_probes => {
                problem.cases.iter().find(|case| case.input == run.input)
            }
            _ => None,
        };
        // A changed program that cannot be run here is merely not the fix, or gives no record.
        if !self.is_searching()
            && !has_probes
            && let Some(reason) = cannot_judge::reason(&ended, case)
        {
            self.stage = Stage::Idle;
            return json!({ "cannotJudge": reason });
        }
        if let Some(case) = case {
            self.observed.note(case, ended.estimate());
        }
        if !ended.places.is_empty() {
            let places = std::mem::take(&mut ended.places);
            self.places.insert(ticket, places.into());
        }
        let judged = self.time_judged(&ended, &request);
        let mut run = ended.into_run(judged, stdout);
        // The search's own clock assumes two cores, and sees neither a worker's start nor the first
        // record. So once the learner has waited long enough, one run uses up all of its time.
        if self.is_searching() && waited > SEARCH_TIME {
            run.usage.really_spent = Some(waited);
        }
        if let Some((_, inquiry)) = &mut self.inquiry {
            inquiry.tell(ticket, run);
        } else if let Some(inquiry) = case.and_then(|case| self.inquiry_into(request, case)) {
            self.inquiry = Some((ticket, inquiry.start(run)));
        } else {
            self.tell_the_stage(ticket, run);
        }
        self.step()
    }

    /// Remembers such a build, so as to know its runs.
    fn has_probes(&mut self, ticket: Ticket, request: &Request) -> bool {
        match request {
            Request::Build { source, .. } => {
                source.purpose == Purpose::Record && self.recorded.insert(ticket)
            }
            Request::Run(run) => {
                matches!(run.program, Program::Built(build) if self.recorded.contains(&build))
            }
        }
    }

    fn is_searching(&self) -> bool {
        matches!(self.stage, Stage::Searching(..))
    }

    /// An estimate fails no learner: it becomes a doubt.
    fn time_judged(&self, ended: &Ended, request: &Request) -> Duration {
        let (Request::Run(RunRequest { limits, .. }) | Request::Build { limits, .. }) = request;
        let time = ended.estimate().time;
        if ended.ending == Some(Ending::Stopped(Limit::Cpu)) {
            limits.cpu
        } else if self.is_searching() && time > limits.cpu.mul_f64(CLEARLY_TOO_SLOW) {
            time
        } else {
            time.min(limits.cpu)
        }
    }

    fn inquiry_into(&self, request: Request, case: &Case) -> Option<Inquiry> {
        let (
            Request::Run(request),
            Stage::Checking(_, source) | Stage::Searching(_, source) | Stage::Running(_, source),
        ) = (request, &self.stage)
        else {
            return None;
        };
        let Program::Built(build) = request.program else {
            return None;
        };
        Some(Inquiry {
            places: self.places.get(&build)?.clone(),
            request,
            rules: self.task.rules(source.language),
            answer: case.answer.clone(),
            is_smallest: case.name == self.problem().smallest().name,
            is_brief: self.is_searching(),
            fill: self.fill.clone(),
        })
    }

    fn tell_the_stage(&mut self, ticket: Ticket, run: Run) {
        match &mut self.stage {
            Stage::Checking(job, _) => job.tell(ticket, run),
            Stage::Searching(job, _) => job.tell(ticket, run),
            Stage::Running(job, _) => job.tell(ticket, run),
            Stage::Checked(..) | Stage::Idle => {}
        }
    }

    fn step(&mut self) -> Value {
        if let Some((ticket, mut inquiry)) = self.inquiry.take() {
            match advance(&mut inquiry, &mut self.under_way, &self.fill) {
                Ok((run, unset)) => {
                    self.observed.unset = self.observed.unset.take().or(unset);
                    self.tell_the_stage(ticket, run);
                }
                Err(order) => {
                    self.inquiry = Some((ticket, inquiry));
                    return order;
                }
            }
        }
        let (under_way, fill) = (&mut self.under_way, &self.fill);
        let outcome = match &mut self.stage {
            Stage::Checking(job, source) => {
                let source = source.clone();
                advance(job, under_way, fill).map(|report| self.conclude(report, source))
            }
            Stage::Searching(job, source) => {
                advance(job, under_way, fill).map(|found| results::hints(&found, &source.text()))
            }
            Stage::Running(job, _) => advance(job, under_way, fill),
            Stage::Checked(..) | Stage::Idle => Ok(Value::Null),
        };
        outcome.map_or_else(|order| order, |result| json!({ "done": result }))
    }

    fn conclude(&mut self, report: Report, source: Source) -> Value {
        let mut shown = report.clone();
        if let (Some(unset), Some(finding)) = (&self.observed.unset, &mut shown.finding)
            && unset.decides
        {
            unset.explain(finding);
        }
        let mut view = results::report(&shown);
        view["doubts"] = json!(self.observed.doubts(&report));
        view["caseToWatch"] = json!(watching::first_case(self.problem(), &source, &report));
        self.stage = Stage::Checked(report.into(), source);
        view
    }
}

fn source(extension: &str, code: &str) -> Source {
    let language =
        languages::by_extension(extension).expect("the page offers only known languages");
    Source::new(language, code.as_bytes())
}

/// The job's outcome, or else its next request with how far it has come.
fn advance<T>(
    job: &mut Job<T>,
    under_way: &mut Option<(Ticket, Request)>,
    fill: &Cell<Fill>,
) -> Result<T, Value> {
    job.advance().ok_or_else(|| {
        let (ticket, request) = under_way.insert(
            job.take_request()
                .expect("a job that waits has asked for something"),
        );
        let case = match job.progress() {
            Progress::Running { index, .. } => Some(index),
            Progress::Building | Progress::Searching => None,
        };
        json!({ "order": exchange::order(*ticket, request, fill.get()), "case": case })
    })
}
