//! Finding out what a file prints for each question, with one build and few runs.
//!
//! Each question has one telling input, and questions share theirs where they can. A file is then
//! judged in full only for the question that it seems to answer.

use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

use super::file_names::questions_named;
use super::nearness::Outline;
use crate::class::homework::{Homework, Question};
use crate::judge::{CaseResult, Host, Job, Marker, Report, Request, RunRequest, Source, Task};
use crate::problem::Case;
use crate::verdict::{Run, Verdict};

/// Smaller pictures of different problems look alike.
const TELLING_HEIGHT: usize = 5;
const SMALL_CELLS: usize = 2500;
/// A program may wait for ever on another question's input.
const LONGEST_GLANCE: Duration = Duration::from_secs(2);
/// A picture that is less near than this to an answer says little about what was meant.
pub const NEAR: f64 = 0.5;
const FAINT: f64 = 0.2;

/// What a file does for one question.
#[derive(Clone, Default)]
pub struct Fit {
    /// Of what it printed on the telling input, from 0 to 1.
    pub nearness: f64,
    /// It passed the telling input.
    pub is_right: bool,
    /// It ended well, having printed something that has nothing to do with the answer.
    pub is_unrelated: bool,
    /// If it has been judged in full.
    pub report: Option<Report>,
}

/// A question's telling input.
struct Sample {
    /// Among its cases.
    index: usize,
    outline: Outline,
}

pub struct Matcher {
    homework: Homework,
    samples: Vec<Sample>,
}

impl Matcher {
    pub fn new(homework: &Homework) -> Rc<Self> {
        let telling = Vec::from_iter(homework.questions.iter().map(telling_cases));
        let sharers = |case: &Case| {
            let has_it =
                |cases: &&Vec<(usize, &Case)>| cases.iter().any(|it| it.1.input == case.input);
            telling.iter().filter(has_it).count()
        };
        let sample = |cases: &Vec<(usize, &Case)>| {
            let most_shared = cases.iter().min_by_key(|it| Reverse(sharers(it.1)));
            let &(index, case) = most_shared.expect("there is a case");
            let outline = Outline::of_answer(&case.answer);
            Sample { index, outline }
        };
        Rc::new(Matcher {
            homework: homework.clone(),
            samples: telling.iter().map(sample).collect(),
        })
    }

    /// A fit for each question. The file's `name` only says where to start.
    pub fn try_file(self: &Rc<Self>, name: &str, source: Source) -> Job<'static, Vec<Fit>> {
        let (matcher, named) = (self.clone(), questions_named(&self.homework, &[name])[0]);
        Job::new(|host| async move { matcher.fits(&host, source, named).await })
    }

    async fn fits(&self, host: &Host, source: Source, named: Option<usize>) -> Vec<Fit> {
        let questions = &self.homework.questions;
        let judged = |report| Fit {
            report: Some(report),
            ..Fit::default()
        };
        if let [only] = &questions[..] {
            return vec![judged(
                only.task.judge(host, source, only.task.cases()).await,
            )];
        }
        // The stack is set when a program is built, and may take all the memory.
        let tasks = questions.iter().map(|question| &question.task);
        let roomiest = tasks.clone().max_by_key(|it| it.problem.memory_limit_mib);
        let program = match roomiest
            .expect("there is a question")
            .build(host, &source)
            .await
        {
            Ok(program) => program,
            Err(build) => {
                return tasks
                    .map(|it| judged(it.unbuilt(&source, &build)))
                    .collect();
            }
        };
        let marker = |task: &Task| Marker::new(host, program, task.rules(source.language));
        let markers = Vec::from_iter(tasks.map(marker));
        let runs = self.glance(&markers, named).await;
        let fit = |at: usize| self.fit(at, &markers[at], &runs[at]);
        let mut fits = Vec::from_iter((0..questions.len()).map(fit));
        for at in likeliest(&fits, named) {
            let twins = (0..at).filter(|&it| questions[at].has_the_problem_of(&questions[it]));
            let known = twins.filter_map(|it| fits[it].report.clone()).next();
            let passed = fits[at]
                .is_right
                .then(|| (self.samples[at].index, &runs[at]));
            fits[at].report = match known {
                Some(report) => Some(report),
                None => Some(judge(&questions[at].task, &markers[at], &source, passed).await),
            };
        }
        fits
    }

    fn case(&self, question: usize) -> &Case {
        &self.homework.questions[question].task.cases()[self.samples[question].index]
    }

    fn has_input(&self, question: usize) -> bool {
        !self.case(question).input.trim_ascii().is_empty()
    }

    /// The run on each question's telling input, without its prompt. One that was needless is blank.
    async fn glance(&self, markers: &[Marker<'_>], named: Option<usize>) -> Vec<Run> {
        let questions = 0..markers.len();
        let (mut runs, mut right) = (vec![Run::default(); markers.len()], Vec::new());
        let mut waiting = Vec::from_iter(questions.clone());
        waiting.sort_by_key(|&at| (Some(at) != named, !self.has_input(at)));
        while let Some(&next) = waiting.first() {
            // One program may answer two questions, but not one with input and one without.
            let is_settled = right
                .iter()
                .any(|&at| Some(at) == named || !self.has_input(next));
            if is_settled {
                break;
            }
            let run = run_briefly(&markers[next], self.case(next)).await;
            for at in waiting.extract_if(.., |at| self.case(*at).input == self.case(next).input) {
                right.extend(self.is_right(at, &markers[at], &run).then_some(at));
                runs[at] = run.clone();
            }
        }
        // Finding a prompt takes a run too. A program that is right as it is has none.
        let mut last = None;
        for at in questions.filter(|&at| right.is_empty() && self.has_input(at)) {
            if let Some(last) = last.replace(&markers[at]) {
                markers[at].learn_from(last);
            }
            markers[at].verdict(self.case(at), &mut runs[at]).await;
        }
        runs
    }

    fn is_right(&self, question: usize, marker: &Marker, run: &Run) -> bool {
        marker.rules.verdict(&self.case(question).answer, run) == Verdict::Accepted
    }

    fn fit(&self, question: usize, marker: &Marker, run: &Run) -> Fit {
        let (printed, due) = (
            Outline::of_output(&run.stdout),
            &self.samples[question].outline,
        );
        let nearness = printed.nearness(due);
        let is_unlike = nearness < FAINT && !printed.shares_a_character_with(due);
        Fit {
            nearness,
            is_right: self.is_right(question, marker, run),
            is_unrelated: run.succeeded() && !printed.is_blank() && is_unlike,
            report: None,
        }
    }
}

/// Those that are large enough to tell and small enough to be quick, each with its index.
fn telling_cases(question: &Question) -> Vec<(usize, &Case)> {
    let cases = question.task.cases().iter().enumerate();
    let height = |(_, case): &(usize, &Case)| case.answer.height().min(TELLING_HEIGHT);
    let tallest = cases.clone().map(|it| height(&it)).max();
    let mut tall = cases.filter(|it| Some(height(it)) == tallest);
    let first = tall.next();
    let small = tall.filter(|(_, case)| case.answer.cells() <= SMALL_CELLS);
    first.into_iter().chain(small.take(30)).collect()
}

/// The questions that the file is likely to count for. A wrong guess costs a second build.
fn likeliest(fits: &[Fit], named: Option<usize>) -> Vec<usize> {
    let right = Vec::from_iter((0..fits.len()).filter(|&at| fits[at].is_right));
    if !right.is_empty() {
        return right;
    }
    let near = (0..fits.len())
        .rev()
        .filter(|&at| fits[at].nearness >= NEAR);
    let nearest = near.max_by(|&a, &b| fits[a].nearness.total_cmp(&fits[b].nearness));
    Vec::from_iter(nearest.or(named))
}

async fn run_briefly(marker: &Marker<'_>, case: &Case) -> Run {
    let mut limits = marker.rules.limits;
    limits.cpu = limits.cpu.min(LONGEST_GLANCE);
    limits.clock = limits.clock.min(2 * LONGEST_GLANCE);
    let request = RunRequest::new(marker.program, case, limits);
    marker.host.ask(Request::Run(request)).await
}

/// The case that it has `passed` already, by its index, is not run again.
async fn judge(
    task: &Task,
    marker: &Marker<'_>,
    source: &Source,
    passed: Option<(usize, &Run)>,
) -> Report {
    let mut cases = task.cases().to_vec();
    let passed = passed.map(|(index, run)| (index, cases.remove(index), run));
    let mut report = task.run_cases(marker, &source.text(), &cases).await;
    if let Some((index, case, run)) = passed.filter(|it| it.0 <= report.cases.len()) {
        let result = CaseResult {
            name: case.name,
            n: case.n,
            verdict: Verdict::Accepted,
            usage: Some(run.usage),
        };
        report.cases.insert(index, result);
    }
    report
}
