//! Running one command to its end or to a limit, and leaving nothing of it alive.

use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::os::Process;
use crate::interrupt;
use byeol_tutor::verdict::{Ending, Limit, Limits, Run, Usage};

/// Short runs are noticed at once; long ones are looked at this often.
const LONGEST_NAP: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Bounds {
    pub limits: Limits,
    pub output_bytes: usize,
    /// A solution's stack may use all of its memory. A compiler keeps the usual one.
    #[cfg_attr(
        windows,
        expect(dead_code, reason = "there, the linker sets the stack")
    )]
    pub is_solution: bool,
}

pub fn supervise(mut command: Command, bounds: Bounds) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut process, _guard) = interrupt::guarded(|| {
        let process = Process::spawn(command, bounds)?;
        let killer = process.killer();
        Ok((process, killer))
    })?;
    let start = Instant::now();
    let capture = Capture::start(process.child(), bounds.output_bytes);

    let mut usage = Usage::default();
    let stopped_for = loop {
        std::thread::sleep((start.elapsed() / 8).clamp(LONGEST_NAP / 50, LONGEST_NAP));
        usage.wall = start.elapsed();
        if process.has_exited() {
            break None;
        }
        usage = usage.max(process.usage());
        if let Some(limit) = passed_limit(usage, bounds.limits, capture.overflowed()) {
            break Some(limit);
        }
    };
    let (ending, final_usage) = process.finish()?;
    let (stdout, stderr, last_output) = capture.finish();
    Ok(Run {
        stdout,
        stderr,
        ending: stopped_for.map_or(ending, Ending::Stopped),
        usage: usage.max(final_usage),
        fell_silent: last_output.saturating_duration_since(start) < usage.wall / 2,
    })
}

fn passed_limit(usage: Usage, limits: Limits, overflowed: bool) -> Option<Limit> {
    // Memory gets some rope: the report can then say how much was wanted, and a runtime whose
    // stack overflows has time to say so.
    let rope = limits.memory_kib.min(512 << 10);
    [
        (usage.memory_kib > limits.memory_kib + rope, Limit::Memory),
        (overflowed, Limit::Output),
        (usage.cpu > limits.cpu, Limit::Cpu),
        (usage.wall > limits.wall, Limit::Wall),
    ]
    .into_iter()
    .find_map(|(passed, limit)| passed.then_some(limit))
}
