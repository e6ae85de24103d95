//! One piece of work at a time on the open problem, one request after another.

use std::rc::Rc;

use byeol_tutor::findings::Extent;
use byeol_tutor::judge::{
    Job, Options, Progress, Report, Request, RunRequest, Source, Task, Ticket,
};
use byeol_tutor::languages;
use byeol_tutor::problem::Problem;
use byeol_tutor::verdict::{Run, Verdict};
use byeol_tutor::view::site::results;

use byeol_tutor::{error, hints};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::beyond;
use crate::exchange::{self, Ended};
use crate::message::Reply;
use crate::origin::Origin;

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
        problem: Origin,
    },
    Start {
        work: Work,
    },
    /// How the last request ended. Its output follows.
    Tell {
        ended: Ended,
    },
}

pub fn answer(judging: &mut Option<Judging>, call: Call, bytes: Vec<u8>) -> error::Result<Reply> {
    Ok(Reply::from(match (call, judging) {
        (Call::Open { problem }, judging) => {
            *judging = Some(Judging::new(problem.open()?.into()));
            Value::Null
        }
        (Call::Start { work }, Some(judging)) => judging.start(work),
        (Call::Tell { ended }, Some(judging)) => judging.tell(ended, bytes),
        (_, None) => unreachable!("a problem is opened first"),
    }))
}

enum Stage {
    Checking(Job<'static, Report>, Source),
    Searching(Job<'static, hints::Hints>, Source),
    Running(Job<'static, Value>),
    Checked(Box<Report>, Source),
    Idle,
}

pub struct Judging {
    task: Task,
    stage: Stage,
    /// The request that the page is carrying out.
    under_way: Option<(Ticket, Request)>,
}

impl Judging {
    fn new(problem: Rc<Problem>) -> Self {
        let options = Options {
            runs_at_once: 1,
            pictures: Some(Extent::SITE),
            ..Options::default()
        };
        Judging {
            task: Task { problem, options },
            stage: Stage::Idle,
            under_way: None,
        }
    }

    fn problem(&self) -> &Problem {
        &self.task.problem
    }

    /// Gives the first request, or the result.
    fn start(&mut self, work: Work) -> Value {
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
            ) => Stage::Running(self.run_once(source(&extension, &code), case)),
            (Work::Saved { output, case }, _) => {
                return json!({ "done": self.judge_saved(output, case) });
            }
        };
        self.step()
    }

    /// Gives the next request, or the result.
    fn tell(&mut self, ended: Ended, stdout: Vec<u8>) -> Value {
        let (ticket, request) = self.under_way.take().expect("a request was given");
        let input = match &request {
            Request::Run(run) => Some(&run.input),
            Request::Build { .. } => None,
        };
        // A changed program that cannot be run here is merely not the fix.
        if !matches!(self.stage, Stage::Searching(..)) {
            let case = self
                .problem()
                .cases
                .iter()
                .find(|case| Some(&case.input) == input);
            if let Some(reason) = beyond::reason(&ended, case) {
                self.stage = Stage::Idle;
                return json!({ "beyond": reason });
            }
        }
        let run = ended.into_run(&request, stdout);
        match &mut self.stage {
            Stage::Checking(job, _) => job.tell(ticket, run),
            Stage::Searching(job, _) => job.tell(ticket, run),
            Stage::Running(job) => job.tell(ticket, run),
            Stage::Checked(..) | Stage::Idle => {}
        }
        self.step()
    }

    fn step(&mut self) -> Value {
        let under_way = &mut self.under_way;
        let outcome = match &mut self.stage {
            Stage::Checking(job, source) => {
                let source = source.clone();
                advance(job, under_way).map(|report| self.conclude(report, source))
            }
            Stage::Searching(job, source) => {
                advance(job, under_way).map(|found| results::hints(&found, &source.text()))
            }
            Stage::Running(job) => advance(job, under_way),
            Stage::Checked(..) | Stage::Idle => Ok(Value::Null),
        };
        outcome.map_or_else(|order| order, |result| json!({ "done": result }))
    }

    fn conclude(&mut self, report: Report, source: Source) -> Value {
        let view = results::report(&report);
        self.stage = Stage::Checked(report.into(), source);
        view
    }

    fn run_once(&self, source: Source, case: usize) -> Job<'static, Value> {
        let (rules, case) = (
            self.task.rules(source.language),
            self.problem().cases[case].clone(),
        );
        Job::new(move |host| async move {
            match host.build(source, rules.limits).await {
                Ok(program) => {
                    let run = host
                        .ask(Request::Run(RunRequest::new(program, &case, rules.limits)))
                        .await;
                    results::run(
                        &run,
                        rules.verdict(&case.answer, &run),
                        &rules.language.run_error(&run.stderr),
                    )
                }
                Err(build) => results::run(
                    &Run::default(),
                    Verdict::CompileError,
                    &rules.language.build_error(&build.stderr),
                ),
            }
        })
    }

    fn judge_saved(&self, output: String, case: usize) -> Value {
        let mut task = self.task.clone();
        task.options.only = Some(self.problem().cases[case].clone());
        results::report(&task.judge_saved(output.into_bytes()))
    }
}

fn source(extension: &str, code: &str) -> Source {
    let language =
        languages::by_extension(extension).expect("the page offers only known languages");
    Source::new(language, code.as_bytes())
}

/// The job's outcome, or else its next request with how far it has come.
fn advance<T>(job: &mut Job<T>, under_way: &mut Option<(Ticket, Request)>) -> Result<T, Value> {
    job.advance().ok_or_else(|| {
        let (ticket, request) = under_way.insert(
            job.take_request()
                .expect("a job that waits has asked for something"),
        );
        let case = match job.progress() {
            Progress::Running { index, .. } => Some(index),
            Progress::Building | Progress::Searching => None,
        };
        json!({ "order": exchange::order(*ticket, request), "case": case })
    })
}
