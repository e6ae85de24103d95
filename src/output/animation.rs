//! Playing frames of text in place on the terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::interrupt;
use byeol_tutor::error::Result;

const HIDE_CURSOR: &[u8] = b"\x1b[?25l";
const SHOW_CURSOR: &[u8] = b"\x1b[0m\x1b[?25h";
const STEP: Duration = Duration::from_millis(300);
const SHORTEST_FRAME: Duration = Duration::from_millis(30);
const LONGEST_PLAY: Duration = Duration::from_secs(8);

/// Shows `frame(0)` up to `frame(steps - 1)`, skipping some if there are many, then erases the
/// last. Frames have equal numbers of lines; of a tall one, the part that fits is shown.
pub fn animate(steps: usize, frame: impl Fn(usize) -> String) -> Result<()> {
    let room = super::screen_size().map_or(usize::MAX, |(_, rows)| usize::from(rows).max(2) - 1);
    let step = STEP.min(LONGEST_PLAY / steps.max(1) as u32);
    super::write(None, |sink| {
        let restore = || {
            drop(
                io::stdout()
                    .write_all(SHOW_CURSOR)
                    .and_then(|()| io::stdout().flush()),
            )
        };
        let ((), _guard) = interrupt::guarded(|| Ok((sink.write_all(HIDE_CURSOR)?, restore)))?;
        let (start, mut rewind) = (Instant::now(), String::new());
        while let Some(due) =
            Some(start.elapsed().div_duration_f64(step) as usize).filter(|&due| due < steps)
        {
            let lines: Vec<_> = frame(due)
                .lines()
                .take(room)
                .map(|line| format!("{line}\x1b[K\n"))
                .collect();
            sink.write_all((rewind + &lines.concat()).as_bytes())?;
            rewind = format!("\x1b[{}A", lines.len());
            std::thread::sleep(step.max(SHORTEST_FRAME));
        }
        sink.write_all(format!("{rewind}\x1b[J").as_bytes())?;
        sink.write_all(SHOW_CURSOR)
    })
}
