//! Running one command to its end or to a limit, and leaving nothing of it alive.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use byeol_tutor::verdict::{Ending, Limit, Limits, Run, Usage};

use super::capture::Capture;
use super::order::{Order, Restraint};
use super::process::Process;
use super::quota::Quota;
use crate::interrupt;

const LOOK_EVERY: Duration = Duration::from_millis(10);
/// A longer gap between two looks means that the whole computer was busy or asleep.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// Time that is not the program's own still counts by this fraction, so that even one that has
/// suspended itself is ended at last.
const BACKSTOP: u32 = 30;
/// A runtime's threads may all be asleep for a moment as it starts, but not this many looks in a row.
const LOOKS_WHILE_WAITING: u32 = 5;

pub fn supervise(
    mut command: Command,
    order: &Order,
    cancelled: &AtomicBool,
) -> io::Result<(Run, Option<Restraint>)> {
    let bounds = order.bounds;
    let watched = order
        .folder
        .as_ref()
        .filter(|_| bounds.has_quota && bounds.is_solution);
    let mut quota = watched.map(|folder| Quota::starting_now(Path::new(folder)));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut process, _guard) = interrupt::guarded(|| {
        let process = Process::spawn(command, order)?;
        let killer = process.killer();
        Ok((process, killer))
    })?;
    let start = Instant::now();
    let capture = Capture::start(process.child(), bounds.output_bytes);

    let mut usage = Usage::default();
    let (mut asleep, mut last_look) = (Duration::ZERO, Duration::ZERO);
    let (mut printed, mut clock_at_last_output) = (0, Duration::ZERO);
    let mut looks_asleep = 0;
    let stopped_for = loop {
        // Pipes close when a program exits, so that is noticed at once.
        if capture.wait_for_end(LOOK_EVERY) && !process.has_exited() {
            std::thread::sleep((start.elapsed() / 64).min(LOOK_EVERY));
        }
        usage.wall = start.elapsed();
        if process.has_exited() {
            break None;
        }
        if usage.wall - last_look < LOOK_EVERY {
            continue;
        }
        let gap = (usage.wall - std::mem::replace(&mut last_look, usage.wall)).min(LONGEST_GAP);
        let now = process.look();
        let has_printed = std::mem::replace(&mut printed, capture.printed()) < printed;
        usage = usage.max(now.usage);
        // Waiting for a core, or being suspended, is not the program's doing.
        if now.is_asleep && !has_printed {
            asleep += gap;
            looks_asleep += 1;
        } else {
            asleep += gap / BACKSTOP;
            looks_asleep = 0;
        }
        if now.is_asleep {
            usage.asleep += gap;
        }
        let clock = usage.cpu + asleep;
        if has_printed {
            clock_at_last_output = clock;
        }
        let overflowed = printed > bounds.output_bytes;
        let limit = passed_limit(usage, clock, bounds.limits, overflowed);
        let has_slept_it_out = order.patience.is_some_and(|it| usage.asleep > it);
        let waits = has_slept_it_out && looks_asleep >= LOOKS_WHILE_WAITING;
        let limit = limit.or(waits.then_some(Limit::Input));
        let is_over_quota = quota.as_mut().is_some_and(|quota| quota.is_exceeded(&now));
        if limit.is_some() || is_over_quota || cancelled.load(Ordering::Relaxed) {
            break limit;
        }
    };
    let (ending, final_usage, denial) = process.finish()?;
    let (stdout, stderr) = capture.finish();
    let run = Run {
        fell_silent: stdout.len() == printed && clock_at_last_output < (usage.cpu + asleep) / 2,
        stdout,
        stderr,
        ending: stopped_for.map_or(ending, Ending::Stopped),
        usage: usage.max(final_usage),
    };
    let excess = quota.and_then(|quota| quota.excess_at_the_end(ending));
    Ok((run, excess.or(denial)))
}

fn passed_limit(usage: Usage, clock: Duration, limits: Limits, overflowed: bool) -> Option<Limit> {
    // Stop the run only at twice the limit, so that its real peak can be reported, and a runtime
    // whose stack overflows has time to say so.
    let margin = limits.memory_kib.min(512 << 10);
    [
        (usage.memory_kib > limits.memory_kib + margin, Limit::Memory),
        (overflowed, Limit::Output),
        (usage.cpu > limits.cpu, Limit::Cpu),
        (clock > limits.clock, Limit::Clock),
    ]
    .into_iter()
    .find_map(|(passed, limit)| passed.then_some(limit))
}
