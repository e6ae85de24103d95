//! What a job asks for: a build of a source, or a run of a program.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use crate::languages::{Purpose, SourceLanguage};
use crate::problem::Case;
use crate::syntax::Reach;
use crate::verdict::{Limits, Stack, output_limit};

/// Sleep is measured by looking now and then, so this much of it may have been missed.
const SLEEP_UNSEEN: Duration = Duration::from_millis(40);

/// Names a request. A program is named by the ticket of its build.
pub type Ticket = u64;

#[derive(Clone, Debug)]
pub struct Source {
    pub language: &'static SourceLanguage,
    /// Always UTF-8, however the file was saved.
    pub bytes: Arc<[u8]>,
    pub purpose: Purpose,
    /// Built so as to accept what only the judge refuses.
    pub classroom: bool,
    /// The search for hints wrote it, so it may run code that the learner's program never runs.
    pub is_changed: bool,
}

impl Source {
    pub fn new(language: &'static SourceLanguage, bytes: &[u8]) -> Self {
        Source {
            language,
            bytes: bytes.into(),
            purpose: Purpose::Judge,
            classroom: false,
            is_changed: false,
        }
    }

    /// None if it can do no more than read its input and print.
    pub fn reach(&self) -> Option<Reach> {
        self.language.reach(&self.text())
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    /// The command that the user gave in place of a source.
    Command,
    Built(Ticket),
}

/// Each is answered with a [`Run`](crate::verdict::Run). A build has worked if it exited with 0.
#[derive(Clone, Debug)]
pub enum Request {
    Build { source: Source, limits: Limits },
    Run(RunRequest),
}

#[derive(Clone, Debug)]
pub struct RunRequest {
    pub program: Program,
    pub input: Arc<[u8]>,
    pub limits: Limits,
    pub output_limit: usize,
    pub stack: Stack,
    /// The name of a file that is to hold the input too, for this run only.
    pub input_file: Option<String>,
    /// Nothing else may run meanwhile, since its time is in doubt.
    pub alone: bool,
    pub hold: Option<Hold>,
}

/// The end of the input never comes, as if nobody typed it, and the output is not buffered. The
/// run is stopped with [`Limit::Input`](crate::verdict::Limit::Input) once it waits for that input.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    /// The first byte that is held back.
    pub from: usize,
    /// The program may sleep this long for reasons of its own.
    pub patience: Duration,
}

impl RunRequest {
    pub fn new(program: Program, case: &Case, limits: Limits) -> Self {
        RunRequest {
            program,
            input: case.input.clone(),
            limits,
            output_limit: output_limit(&case.answer),
            stack: Stack::Usual,
            input_file: None,
            alone: false,
            hold: None,
        }
    }

    /// With the input held back `from` a byte on, for a program that has slept this long with it.
    pub fn held(mut self, from: usize, asleep: Duration) -> Self {
        let patience = 2 * asleep + SLEEP_UNSEEN;
        self.hold = Some(Hold { from, patience });
        self.limits.clock += patience;
        self
    }
}
