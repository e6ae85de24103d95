//! Running one program on a list of inputs: several at once, with the results in order.

use std::collections::VecDeque;

use super::job::{Host, Pending, Program, Progress, Request, RunRequest};
use crate::problem::Case;
use crate::verdict::{Rules, Run, Verdict};

pub struct Runs<'a> {
    host: &'a Host,
    program: Program,
    rules: Rules,
    cases: &'a [Case],
    runs_at_once: usize,
    next: usize,
    /// For the cases from `next` on.
    under_way: VecDeque<Pending>,
    /// The last run had to be confirmed alone, so the next is likely to need that too.
    expects_doubt: bool,
}

impl<'a> Runs<'a> {
    pub fn new(
        host: &'a Host,
        program: Program,
        rules: Rules,
        cases: &'a [Case],
        runs_at_once: usize,
    ) -> Self {
        Runs {
            host,
            program,
            rules,
            cases,
            runs_at_once,
            next: 0,
            under_way: VecDeque::new(),
            expects_doubt: false,
        }
    }

    pub async fn next(&mut self) -> Option<(&'a Case, Run, Verdict)> {
        let (case, index) = (self.cases.get(self.next)?, self.next);
        self.host.show(Progress::Running {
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
                    ..RunRequest::new(self.program, case, self.rules.limits)
                };
                self.under_way
                    .push_back(self.host.ask(Request::Run(request)));
            }
            let run = self.under_way.pop_front()?.await;
            let verdict = self.rules.verdict(&case.answer, &run);
            // Runs slow each other down, and those of a command also share the user's folder.
            let is_in_doubt = verdict == Verdict::TimeLimit
                || (verdict != Verdict::Accepted && self.program == Program::Command);
            if !is_in_doubt || alone {
                (self.next, self.expects_doubt) = (index + 1, is_in_doubt);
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
