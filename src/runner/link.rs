//! byeol's end of the pipes to one worker.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use byeol_tutor::verdict::Run;

use super::error::RunError;
use super::order::{self, Instruction, Order, Outcome, Restraint};
use super::worker;
use crate::interrupt;

#[derive(Default)]
struct Connection {
    child: Option<Child>,
    instructions: Option<ChildStdin>,
    /// The request that is being carried out was withdrawn.
    is_cancelled: bool,
}

/// Stops a worker's run from another thread.
#[derive(Clone, Default)]
pub struct Remote(Arc<Mutex<Connection>>);

impl Remote {
    fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn cancel(&self) {
        let mut connection = self.lock();
        connection.is_cancelled = true;
        if let Some(pipe) = &mut connection.instructions {
            let _ = order::send(pipe, &Instruction::Cancel, &[]);
        }
    }

    pub fn expect_request(&self) {
        self.lock().is_cancelled = false;
    }

    /// The worker ends its run when its pipe closes, and then exits.
    fn hang_up(&self) {
        let mut connection = self.lock();
        connection.instructions = None;
        if let Some(mut child) = connection.child.take() {
            let _ = child.wait();
        }
    }
}

/// The worker is started when it is first needed.
pub struct Link {
    remote: Remote,
    outcomes: Option<ChildStdout>,
}

impl Link {
    pub fn new(remote: Remote) -> Self {
        Link {
            remote,
            outcomes: None,
        }
    }

    pub fn run(
        &mut self,
        order: Order,
        input: &[u8],
    ) -> Result<(Run, Option<Restraint>), RunError> {
        let executable = order.executable.clone().into();
        let (outcome, output) = self
            .exchange(order, input)
            .inspect_err(|_| self.disconnect())
            .map_err(RunError::Worker)?;
        let reason = |code: Option<i32>| {
            code.map_or(
                io::ErrorKind::InvalidInput.into(),
                io::Error::from_raw_os_error,
            )
        };
        match outcome {
            _ if self.remote.lock().is_cancelled => Err(RunError::Cancelled),
            Outcome::Ran(run, restraint) => Ok((
                Run {
                    stdout: output,
                    ..run
                },
                restraint,
            )),
            Outcome::NoInputFile(code) => Err(RunError::Scratch(reason(code))),
            Outcome::NotStarted(code) => Err(RunError::not_started(executable, reason(code))),
        }
    }

    fn exchange(&mut self, order: Order, input: &[u8]) -> io::Result<(Outcome, Vec<u8>)> {
        let outcomes = match self.outcomes.take() {
            Some(outcomes) => outcomes,
            None => self.connect()?,
        };
        let outcomes = self.outcomes.insert(outcomes);
        // After Ctrl-C the run is ended before its folder, which is older, is removed.
        let ((), _guard) = interrupt::guarded(|| {
            let (remote, mut connection) = (self.remote.clone(), self.remote.lock());
            let is_cancelled = connection.is_cancelled;
            let pipe = connection
                .instructions
                .as_mut()
                .ok_or(io::ErrorKind::BrokenPipe)?;
            order::send(pipe, &Instruction::Run(order.into()), input)?;
            if is_cancelled {
                order::send(pipe, &Instruction::Cancel, &[])?;
            }
            Ok(((), move || remote.hang_up()))
        })?;
        order::receive(outcomes)
    }

    fn connect(&self) -> io::Result<ChildStdout> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg(worker::ARGUMENT)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // In a group of its own it gets neither Ctrl-C nor Ctrl-Z, and so keeps time properly.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP,
        );
        let mut child = command.spawn()?;
        let outcomes = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut connection = self.remote.lock();
        (connection.instructions, connection.child) = (child.stdin.take(), Some(child));
        Ok(outcomes)
    }

    fn disconnect(&mut self) {
        self.outcomes = None;
        self.remote.hang_up();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.disconnect();
    }
}
