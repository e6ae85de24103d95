//! Giving jobs' requests to as many workers as may run at once.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use byeol_tutor::error::Result;
use byeol_tutor::judge::{self, Job, Progress, Request, RunRequest, Source, Ticket};
use byeol_tutor::verdict::{Limits, Run};

use super::link::{Link, Remote};
use super::precautions::Precautions;
use super::program::Program;
use super::toolbox::Toolbox;

pub enum Event<T> {
    /// What the oldest unfinished job, which has this index, is doing.
    Progress(usize, Progress),
    /// The job with this index has ended, or could not be carried out.
    Finished(usize, Result<T>),
}

enum Work {
    Build(Source, Limits),
    Run(Arc<Program>, RunRequest),
}

/// The thread that did it, and the run with the program that it may have built.
type Done = (usize, Result<(Run, Option<Program>)>);

struct Thread {
    work: Sender<Work>,
    remote: Remote,
    handle: JoinHandle<()>,
    /// The index of the job, and the request, that it is busy with.
    busy_with: Option<(usize, Ticket)>,
}

struct Active<'a, T> {
    index: usize,
    job: Job<'a, T>,
    programs: HashMap<judge::Program, Arc<Program>>,
}

pub struct Pool {
    size: usize,
    threads: Vec<Thread>,
    results: (Sender<Done>, Receiver<Done>),
    toolbox: Arc<Toolbox>,
    command: Option<Arc<Program>>,
    /// A request that must run alone, and waits for the others to end.
    held: Option<(usize, Ticket, Work)>,
    runs_one_alone: bool,
}

impl Pool {
    /// For the user's own code.
    pub fn new(size: usize) -> Self {
        Pool::with(Precautions::for_own_code(), size)
    }

    pub fn with(precautions: Precautions, size: usize) -> Self {
        Pool {
            size,
            threads: Vec::new(),
            results: mpsc::channel(),
            toolbox: Toolbox::new(precautions).into(),
            command: None,
            held: None,
            runs_one_alone: false,
        }
    }

    /// Sets what a job means by the user's command.
    pub fn set_command(&mut self, name: &OsString, arguments: &[OsString]) -> Result<()> {
        self.command = Some(Program::command(name, arguments)?.into());
        Ok(())
    }

    /// Does one job, and tells `show` how far it is.
    pub fn finish<T>(&mut self, job: Job<T>, mut show: impl FnMut(Progress)) -> Result<T> {
        let mut outcome = None;
        self.finish_all([Ok(job)].into_iter(), |event| {
            match event {
                Event::Progress(_, progress) => show(progress),
                Event::Finished(_, result) => outcome = Some(result),
            }
            Ok(())
        })?;
        outcome.expect("every job finishes")
    }

    /// Takes jobs as there is room for them. They may finish in any order.
    pub fn finish_all<'a, T>(
        &mut self,
        jobs: impl Iterator<Item = Result<Job<'a, T>>>,
        mut notify: impl FnMut(Event<T>) -> Result<()>,
    ) -> Result<()> {
        let (mut waiting, mut active) = (jobs.enumerate(), Vec::<Active<T>>::new());
        loop {
            while active.len() < self.size
                && let Some((index, job)) = waiting.next()
            {
                let programs = self
                    .command
                    .iter()
                    .map(|command| (judge::Program::Command, command.clone()))
                    .collect();
                match job.map(|mut job| (job.advance(), job)) {
                    Ok((None, job)) => active.push(Active {
                        index,
                        job,
                        programs,
                    }),
                    Ok((Some(outcome), _)) => notify(Event::Finished(index, Ok(outcome)))?,
                    Err(error) => notify(Event::Finished(index, Err(error)))?,
                }
            }
            self.cancel_unwanted(&active);
            self.hand_out(&mut active);
            match active.first() {
                Some(oldest) => notify(Event::Progress(oldest.index, oldest.job.progress()))?,
                None if self.is_idle() => return Ok(()),
                None => {}
            }
            if let Some((at, outcome)) = self.take_result(&mut active) {
                notify(Event::Finished(active.remove(at).index, outcome))?;
            }
        }
    }

    /// Waits for a thread. If its result ends a job, gives that job's place and outcome.
    fn take_result<T>(&mut self, active: &mut [Active<T>]) -> Option<(usize, Result<T>)> {
        let (thread, result) = self
            .results
            .1
            .recv()
            .expect("the pool holds a sender itself");
        let (index, ticket) = self.threads[thread].busy_with.take()?;
        self.runs_one_alone = false;
        let at = active
            .iter()
            .position(|one| one.index == index && one.job.still_wants(ticket))?;
        let Active { job, programs, .. } = &mut active[at];
        let outcome = result.map(|(run, program)| {
            programs.extend(program.map(|program| (judge::Program::Built(ticket), program.into())));
            job.tell(ticket, run);
            job.advance()
        });
        Some((at, outcome.transpose()?))
    }

    fn is_idle(&self) -> bool {
        self.threads.iter().all(|thread| thread.busy_with.is_none())
    }

    fn cancel_unwanted<T>(&mut self, active: &[Active<T>]) {
        let is_wanted = |index, ticket| {
            active
                .iter()
                .any(|one| one.index == index && one.job.still_wants(ticket))
        };
        self.held
            .take_if(|&mut (index, ticket, _)| !is_wanted(index, ticket));
        for thread in &self.threads {
            if thread
                .busy_with
                .is_some_and(|(index, ticket)| !is_wanted(index, ticket))
            {
                thread.remote.cancel();
            }
        }
    }

    fn hand_out<T>(&mut self, active: &mut [Active<T>]) {
        while !self.runs_one_alone
            && let Some(free) = self.free_thread()
        {
            let Some((index, ticket, work)) =
                self.held.take().or_else(|| self.next_request(active))
            else {
                return;
            };
            let needs_quiet = matches!(&work, Work::Run(_, request) if request.alone);
            if needs_quiet && !self.is_idle() {
                self.held = Some((index, ticket, work));
                return;
            }
            let thread = &mut self.threads[free];
            thread.remote.expect_request();
            thread
                .work
                .send(work)
                .expect("a thread lives as long as its pool");
            (thread.busy_with, self.runs_one_alone) = (Some((index, ticket)), needs_quiet);
        }
    }

    /// From the job that has the fewest under way: its further requests may prove needless.
    fn next_request<T>(&self, active: &mut [Active<T>]) -> Option<(usize, Ticket, Work)> {
        let under_way = |index| {
            self.threads
                .iter()
                .filter(|thread| thread.busy_with.is_some_and(|(job, _)| job == index))
                .count()
        };
        let mut by_need: Vec<_> = active.iter_mut().collect();
        by_need.sort_by_key(|one| under_way(one.index));
        by_need.into_iter().find_map(|one| {
            let (ticket, request) = one.job.take_request()?;
            let work = match request {
                Request::Build { source, limits } => Work::Build(source, limits),
                Request::Run(request) => Work::Run(one.programs[&request.program].clone(), request),
            };
            Some((one.index, ticket, work))
        })
    }

    fn free_thread(&mut self) -> Option<usize> {
        let free = self
            .threads
            .iter()
            .position(|thread| thread.busy_with.is_none());
        free.or_else(|| (self.threads.len() < self.size).then(|| self.add_thread()))
    }

    fn add_thread(&mut self) -> usize {
        let (index, remote, (work, inbox)) =
            (self.threads.len(), Remote::default(), mpsc::channel());
        let (mut link, toolbox, results) = (
            Link::new(remote.clone()),
            self.toolbox.clone(),
            self.results.0.clone(),
        );
        let handle = std::thread::spawn(move || {
            for work in inbox {
                let result = match work {
                    Work::Build(source, limits) => toolbox
                        .build(&source, limits, &mut link)
                        .map(|(program, build)| (build, Some(program))),
                    Work::Run(program, request) => toolbox
                        .run(&program, &request, &mut link)
                        .map(|run| (run, None)),
                };
                let _ = results.send((index, result));
            }
        });
        self.threads.push(Thread {
            work,
            remote,
            handle,
            busy_with: None,
        });
        index
    }
}

impl Drop for Pool {
    /// Waits for the threads, so that their temporary folders are gone when byeol exits.
    fn drop(&mut self) {
        for Thread {
            work,
            remote,
            handle,
            ..
        } in self.threads.drain(..)
        {
            remote.cancel();
            drop(work);
            let _ = handle.join();
        }
    }
}
