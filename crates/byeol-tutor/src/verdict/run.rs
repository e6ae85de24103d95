//! What one run of a solution leaves behind: all that a verdict may rest on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    /// On CPU time and time asleep together. It stops a program that waits for ever.
    pub clock: Duration,
    pub memory_kib: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory_mib: u64) -> Self {
        Limits {
            cpu,
            clock: 2 * cpu + Duration::from_secs(1),
            memory_kib: memory_mib * 1024,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    Usual,
    /// So that the JVM reports an endless recursion before it has used up the memory.
    Small,
    /// Several times the usual: room for any likely array, but not for an endless recursion.
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Clock,
    Memory,
    Output,
    /// It waited for input that was held back.
    Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
    /// By byeol, for passing a limit.
    Stopped(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    BadAddress,
    Arithmetic,
    /// Only Windows tells this from any other bad address.
    StackOverflow,
    /// A browser keeps calls apart from local arrays, so it knows that the calls filled the stack.
    TooManyCalls,
    /// A signal's number, or a Windows status code.
    Other(u32),
}

/// Zero stands for what the system does not tell.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// The time that is judged. A budget for real work counts [`Usage::spent`].
    pub cpu: Duration,
    /// What the run really took, where `cpu` is an estimate for another computer, as in a browser.
    pub really_spent: Option<Duration>,
    pub wall: Duration,
    /// By its own choice, and not while it waited for a core.
    pub asleep: Duration,
    pub memory_kib: u64,
    pub stack_kib: u64,
}

impl Usage {
    /// The time that this computer gave to the run.
    pub fn spent(self) -> Duration {
        self.really_spent.unwrap_or(self.cpu)
    }

    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu.max(other.cpu),
            really_spent: self.really_spent.max(other.really_spent),
            wall: self.wall.max(other.wall),
            asleep: self.asleep.max(other.asleep),
            memory_kib: self.memory_kib.max(other.memory_kib),
            stack_kib: self.stack_kib.max(other.stack_kib),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    /// Too large to be worth encoding: it travels beside the rest.
    #[serde(skip)]
    pub stdout: Vec<u8>,
    /// Its start and its end, if it was long.
    pub stderr: String,
    pub ending: Ending,
    pub usage: Usage,
    /// Nothing was printed in the second half of the run.
    pub fell_silent: bool,
}

impl Default for Run {
    fn default() -> Self {
        Run::saved(Vec::new())
    }
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// All that a compiler said, on either stream.
    pub fn report(&self) -> String {
        format!("{}\n{}", self.stderr, String::from_utf8_lossy(&self.stdout))
    }

    /// An output that was made elsewhere.
    pub fn saved(stdout: Vec<u8>) -> Run {
        Run {
            stdout,
            stderr: String::new(),
            ending: Ending::Exited(0),
            usage: Usage::default(),
            fell_silent: false,
        }
    }
}
