//! Running one program on a list of inputs: several at once, with the results in order.

use std::collections::VecDeque;

use super::job::{Pending, Progress};
use super::prompts::Marker;
use super::request::{Program, Request, RunRequest};
use crate::problem::Case;
use crate::verdict::{Run, Verdict};

pub struct Runs<'a> {
    marker: &'a Marker<'a>,
    cases: &'a [Case],
    runs_at_once: usize,
    next: usize,
    /// For the cases from `next` on.
    under_way: VecDeque<Pending>,
    /// The last run had to be confirmed alone, so the next is likely to need that too.
    expects_doubt: bool,
    /// Only the first failure is shown.
    has_failed: bool,
}

impl<'a> Runs<'a> {
    pub fn new(marker: &'a Marker<'a>, cases: &'a [Case], runs_at_once: usize) -> Self {
        Runs {
            marker,
            cases,
            runs_at_once,
            next: 0,
            under_way: VecDeque::new(),
            expects_doubt: false,
            has_failed: false,
        }
    }

    pub async fn next(&mut self) -> Option<(&'a Case, Run, Verdict)> {
        let (case, index) = (self.cases.get(self.next)?, self.next);
        let Marker {
            host,
            program,
            rules,
            ..
        } = *self.marker;
        host.show(Progress::Running {
            case: case.clone(),
            index,
            count: self.cases.len(),
        });
        let mut alone = self.runs_at_once <= 1 || self.expects_doubt;
        loop {
            // Twice as many as can run, so that no core waits for a slow one before them.
            let ahead = if alone { 1 } else { 2 * self.runs_at_once };
            for case in self.cases[index..]
                .iter()
                .take(ahead)
                .skip(self.under_way.len())
            {
                let request = RunRequest {
                    alone,
                    ..RunRequest::new(program, case, rules.limits)
                };
                self.under_way.push_back(host.ask(Request::Run(request)));
            }
            let mut run = self.under_way.pop_front()?.await;
            let verdict = match self.has_failed {
                true => self.marker.verdict_alone(case, &mut run).await,
                false => self.marker.verdict(case, &mut run).await,
            };
            // Runs slow each other down, and those of a command also share the user's folder.
            let is_in_doubt = verdict == Verdict::TimeLimit
                || (verdict != Verdict::Accepted && program == Program::Command);
            if !is_in_doubt || alone {
                (self.next, self.expects_doubt) = (index + 1, is_in_doubt);
                self.has_failed |= verdict != Verdict::Accepted;
                return Some((case, run, verdict));
            }
            self.pause();
            alone = true;
        }
    }

    /// Withdraws the runs that were started ahead. `next` starts them again.
    pub fn pause(&mut self) {
        self.under_way.clear();
    }
}
