//! Work that needs builds and runs, but cannot start them: a state machine.
//!
//! The work is written as an `async fn`, so that it reads from top to bottom. No runtime is
//! involved: whoever holds the [`Job`] takes its requests, tells it the results, and advances it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::request::{Program, Request, Source, Ticket};
use crate::problem::Case;
use crate::verdict::{Limits, Run};

/// What a job is doing, for a status line.
#[derive(Clone, Debug, Default)]
pub enum Progress {
    #[default]
    Building,
    /// For hints.
    Searching,
    /// The case with this index, of `count`.
    Running {
        case: Case,
        index: usize,
        count: usize,
    },
}

enum Slot {
    Waiting(Request),
    Taken,
    Answered(Run),
}

/// How long the requests so far would have taken on two cores that had nothing else to do.
#[derive(Default)]
struct IdleClock {
    now: Duration,
    cores_free_at: [Duration; 2],
}

impl IdleClock {
    fn wait_for(&mut self, asked_at: Duration, cpu: Duration) {
        self.cores_free_at.sort();
        let end = self.cores_free_at[0].max(asked_at) + cpu;
        (self.cores_free_at[0], self.now) = (end, self.now.max(end));
    }
}

#[derive(Default)]
struct Mailbox {
    issued: Ticket,
    slots: BTreeMap<Ticket, Slot>,
    progress: Progress,
    clock: IdleClock,
}

/// The work's side of a [`Job`].
#[derive(Clone, Default)]
pub struct Host(Rc<RefCell<Mailbox>>);

impl Host {
    /// The request goes out at once, so several may be under way. Dropping it withdraws it.
    pub fn ask(&self, request: Request) -> Pending {
        let mut mailbox = self.0.borrow_mut();
        mailbox.issued += 1;
        let ticket = mailbox.issued;
        mailbox.slots.insert(ticket, Slot::Waiting(request));
        Pending {
            host: self.clone(),
            ticket,
            asked_at: mailbox.clock.now,
        }
    }

    /// The program, or the run of the compiler that refused it. This too goes out at once.
    pub fn build(
        &self,
        source: Source,
        limits: Limits,
    ) -> impl Future<Output = Result<Program, Run>> + use<> {
        let pending = self.ask(Request::Build { source, limits });
        async move {
            let (program, build) = (Program::Built(pending.ticket), pending.await);
            if build.succeeded() {
                Ok(program)
            } else {
                Err(build)
            }
        }
    }

    /// Worked out from the time that each request spent, so other work on the computer does not add to it.
    pub fn time_on_two_idle_cores(&self) -> Duration {
        self.0.borrow().clock.now
    }

    pub fn show(&self, progress: Progress) {
        self.0.borrow_mut().progress = progress;
    }
}

pub struct Pending {
    host: Host,
    ticket: Ticket,
    asked_at: Duration,
}

impl Future for Pending {
    type Output = Run;

    fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<Run> {
        let Mailbox { slots, clock, .. } = &mut *self.host.0.borrow_mut();
        let Some(Slot::Answered(run)) = slots.get_mut(&self.ticket) else {
            return Poll::Pending;
        };
        clock.wait_for(self.asked_at, run.usage.spent());
        Poll::Ready(std::mem::take(run))
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.host.0.borrow_mut().slots.remove(&self.ticket);
    }
}

pub struct Job<'a, T> {
    host: Host,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Job<'a, T> {
    pub fn new<Work: Future<Output = T> + 'a>(start: impl FnOnce(Host) -> Work) -> Self {
        let host = Host::default();
        Job {
            work: Box::pin(start(host.clone())),
            host,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U + 'a) -> Job<'a, U>
    where
        T: 'a,
    {
        let Job { host, work } = self;
        let work = Box::pin(async move { change(work.await) });
        Job { host, work }
    }

    /// Goes on as far as the results so far allow. Once it gives its outcome, the job is over.
    pub fn advance(&mut self) -> Option<T> {
        match self
            .work
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(outcome) => Some(outcome),
            Poll::Pending => None,
        }
    }

    /// The oldest request that nobody has taken yet.
    pub fn take_request(&mut self) -> Option<(Ticket, Request)> {
        let mut mailbox = self.host.0.borrow_mut();
        mailbox.slots.iter_mut().find_map(|(&ticket, slot)| {
            let Slot::Waiting(request) = slot else {
                return None;
            };
            let request = request.clone();
            *slot = Slot::Taken;
            Some((ticket, request))
        })
    }

    /// False if the request was withdrawn, so that its run may be stopped.
    pub fn still_wants(&self, ticket: Ticket) -> bool {
        self.host.0.borrow().slots.contains_key(&ticket)
    }

    pub fn tell(&mut self, ticket: Ticket, run: Run) {
        if let Some(slot) = self.host.0.borrow_mut().slots.get_mut(&ticket) {
            *slot = Slot::Answered(run);
        }
    }

    pub fn progress(&self) -> Progress {
        self.host.0.borrow().progress.clone()
    }

    /// Does the whole job, with `answer` carrying out one request at a time.
    pub fn finish_with(mut self, mut answer: impl FnMut(Request) -> Run) -> T {
        loop {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
            let (ticket, request) = self
                .take_request()
                .expect("a job that waits has asked for something");
            self.tell(ticket, answer(request));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::RunRequest;
    use crate::verdict::Stack;

    /// Each round asks for runs of these seconds together, and waits for them all.
    fn seconds_for(rounds: &[&[u8]]) -> u64 {
        let job = Job::new(|host| async move {
            for round in rounds {
                let ask = |&seconds: &u8| {
                    host.ask(Request::Run(RunRequest {
                        program: Program::Command,
                        input: [seconds].into(),
                        limits: Limits::new(Duration::from_secs(9), 256),
                        output_limit: 0,
                        stack: Stack::Usual,
                        input_file: None,
                        alone: false,
                        hold: None,
                    }))
                };
                for pending in Vec::from_iter(round.iter().map(ask)) {
                    pending.await;
                }
            }
            host.time_on_two_idle_cores().as_secs()
        });
        job.finish_with(|request| {
            let mut run = Run::default();
            if let Request::Run(request) = request {
                run.usage.cpu = Duration::from_secs(request.input[0].into());
            }
            run
        })
    }

    #[test]
    fn only_runs_that_are_asked_for_together_share_the_cores() {
        assert_eq!(seconds_for(&[&[2], &[2], &[2], &[2]]), 8);
        assert_eq!(seconds_for(&[&[2, 2, 2, 2]]), 4);
        assert_eq!(seconds_for(&[&[5, 1, 1], &[1, 3]]), 8);
    }

    #[test]
    fn the_clock_counts_the_time_spent_and_not_the_time_judged() {
        let job = Job::new(|host| async move {
            let case = Case::of_texts("1", "1", "*");
            let limits = Limits::new(Duration::from_secs(1), 256);
            host.ask(Request::Run(RunRequest::new(
                Program::Command,
                &case,
                limits,
            )))
            .await;
            host.time_on_two_idle_cores().as_secs()
        });
        let mut run = Run::default();
        run.usage.cpu = Duration::from_secs(1);
        run.usage.really_spent = Some(Duration::from_secs(6));
        assert_eq!(job.finish_with(|_| run.clone()), 6);
    }
}
