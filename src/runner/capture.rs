//! Draining a program's output as fast as it comes, keeping only a bounded amount.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use byeol_tutor::encoding::decode_unmarked;

/// Of standard error, this much of the start and of the end is kept.
const STDERR_KEPT: usize = 32 << 10;
/// How long to wait for a pipe that some process, out of reach, still holds open.
const PATIENCE: Duration = Duration::from_secs(2);

struct Kept {
    stdout: Vec<u8>,
    stderr_start: Vec<u8>,
    stderr_end: VecDeque<u8>,
}

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    /// Nothing is ever sent: it disconnects when both readers have ended.
    readers: Receiver<()>,
}

impl Capture {
    /// Keeps one byte more than `limit` of standard output, to show that it was passed.
    pub fn start(child: &mut Child, limit: usize) -> Self {
        let kept = Arc::new(Mutex::new(Kept {
            stdout: Vec::with_capacity(limit + 1),
            stderr_start: Vec::new(),
            stderr_end: VecDeque::new(),
        }));
        let (alive, readers) = mpsc::channel();
        drain(
            child.stdout.take(),
            &kept,
            alive.clone(),
            move |kept, bytes| {
                let room = limit + 1 - kept.stdout.len();
                kept.stdout
                    .extend_from_slice(&bytes[..bytes.len().min(room)]);
            },
        );
        drain(child.stderr.take(), &kept, alive, |kept, bytes| {
            let (start, rest) =
                bytes.split_at(bytes.len().min(STDERR_KEPT - kept.stderr_start.len()));
            kept.stderr_start.extend(start);
            kept.stderr_end.extend(rest);
            kept.stderr_end
                .drain(..kept.stderr_end.len().saturating_sub(STDERR_KEPT));
        });
        Capture { kept, readers }
    }

    pub fn printed(&self) -> usize {
        lock(&self.kept).stdout.len()
    }

    /// Whether both pipes have closed.
    pub fn wait_for_end(&self, timeout: Duration) -> bool {
        self.readers.recv_timeout(timeout) == Err(RecvTimeoutError::Disconnected)
    }

    /// Standard output and standard error.
    pub fn finish(self) -> (Vec<u8>, String) {
        self.wait_for_end(PATIENCE);
        let mut kept = lock(&self.kept);
        let mut stderr = std::mem::take(&mut kept.stderr_start);
        stderr.extend(&kept.stderr_end);
        (
            std::mem::take(&mut kept.stdout),
            decode_unmarked(&stderr).into_owned(),
        )
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

fn drain(
    pipe: Option<impl Read + Send + 'static>,
    kept: &Arc<Mutex<Kept>>,
    alive: Sender<()>,
    keep: impl Fn(&mut Kept, &[u8]) + Send + 'static,
) {
    let (Some(mut pipe), kept) = (pipe, Arc::clone(kept)) else {
        return;
    };
    std::thread::spawn(move || {
        let _alive = alive;
        let mut buffer = vec![0; 64 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
                Ok(count) => keep(&mut lock(&kept), &buffer[..count]),
            }
        }
    });
}
