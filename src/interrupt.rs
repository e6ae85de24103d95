//! Cleaning up after Ctrl-C, which runs no destructor.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps a cleanup ready for an interrupt until it is dropped.
pub struct Guard(u64);

impl Drop for Guard {
    fn drop(&mut self) {
        cleanups().remove(&self.0);
    }
}

/// Calls `create`, which returns something and the way to undo it, with no gap for an interrupt
/// to fall into.
pub fn guarded<T, Undo: FnOnce() + Send + 'static>(
    create: impl FnOnce() -> io::Result<(T, Undo)>,
) -> io::Result<(T, Guard)> {
    static LISTENING: Once = Once::new();
    static NEXT_KEY: AtomicU64 = AtomicU64::new(0);
    LISTENING.call_once(listen);
    let mut cleanups = cleanups();
    let (created, undo) = create()?;
    let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
    cleanups.insert(key, Box::new(undo));
    Ok((created, Guard(key)))
}

/// Undoes everything, newest first. The lock that is returned stops the main thread at its next
/// guard, so that it neither makes more nor reports the interrupt as a result.
fn clean_up() -> MutexGuard<'static, Cleanups> {
    let mut cleanups = cleanups();
    while let Some((_, undo)) = cleanups.pop_last() {
        undo();
    }
    cleanups
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    // SIGXFSZ is caught only so that a write past `ulimit -f` fails like any other write.
    let mut wanted = vec![SIGINT, SIGTERM, SIGQUIT, SIGXFSZ];
    // SAFETY: a null action makes `sigaction` only report, into a zeroed struct that is valid.
    let under_nohup = unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut current);
        current.sa_sigaction == libc::SIG_IGN
    };
    if !under_nohup {
        wanted.push(SIGHUP);
    }
    // Without a listener the work is still right; only the tidying after Ctrl-C is lost.
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else {
        return;
    };
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let _held = clean_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(windows)]
fn listen() {
    let _ = ctrlc::set_handler(|| {
        let _held = clean_up();
        std::process::exit(130);
    });
}
