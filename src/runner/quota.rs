//! How many processes and files a run of somebody else's program may have.

use std::path::Path;
use std::time::{Duration, Instant};

use byeol_tutor::verdict::{Crash, Ending};
use walkdir::WalkDir;

use super::look::Look;
use super::order::Restraint;

pub const PROCESSES: usize = 64;
/// Java and Go start some for each core.
pub const THREADS: usize = 512;
/// Three times the largest answer of a built-in problem.
pub const FILE_BYTES: u64 = 64 << 20;
pub const FILES: usize = 1000;
const MEASURE_EVERY: Duration = Duration::from_millis(50);
/// By `SIGXFSZ`, which has this number on Linux and macOS.
const ENDED_FOR_A_LARGE_FILE: Ending = Ending::Crashed(Crash::Other(25));

/// What the system itself is to refuse. A compiler writes out each array that has an initial value.
#[cfg(unix)]
pub fn largest_file(is_solution: bool) -> u64 {
    if is_solution { FILE_BYTES } else { 1 << 30 }
}

/// Watches one run.
pub struct Quota<'a> {
    folder: &'a Path,
    /// How many files it was given, and their size.
    at_the_start: (usize, u64),
    measured_at: Instant,
    excess: Option<Restraint>,
}

impl<'a> Quota<'a> {
    pub fn starting_now(folder: &'a Path) -> Self {
        Quota {
            folder,
            at_the_start: contents(folder, usize::MAX),
            measured_at: Instant::now(),
            excess: None,
        }
    }

    pub fn is_exceeded(&mut self, now: &Look) -> bool {
        if now.processes > PROCESSES || now.threads > THREADS {
            self.excess = Some(Restraint::Processes);
        } else if self.measured_at.elapsed() > MEASURE_EVERY {
            self.excess = self.has_filled_its_folder().then_some(Restraint::Files);
            self.measured_at = Instant::now();
        }
        self.excess.is_some()
    }

    pub fn excess_at_the_end(self, ending: Ending) -> Option<Restraint> {
        let wrote_too_much = || ending == ENDED_FOR_A_LARGE_FILE || self.has_filled_its_folder();
        self.excess
            .or_else(|| wrote_too_much().then_some(Restraint::Files))
    }

    fn has_filled_its_folder(&self) -> bool {
        let (given_files, given_bytes) = self.at_the_start;
        let (files, bytes) = contents(self.folder, given_files + FILES + 1);
        files > given_files + FILES || bytes >= given_bytes + FILE_BYTES
    }
}

/// The number of entries, counted up to `most`, and their size.
fn contents(folder: &Path, most: usize) -> (usize, u64) {
    let entries = WalkDir::new(folder).into_iter().take(most).flatten();
    entries.fold((0, 0), |(files, bytes), entry| {
        // On Windows, a listing has the old size of a file that is still open.
        let size = entry.path().symlink_metadata().map_or(0, |file| file.len());
        (files + 1, bytes.saturating_add(size))
    })
}
