//! An open destination, unbuffered: callers bring large chunks.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

pub struct Sink {
    pub(super) file: File,
    /// A Windows console takes UTF-16, which only the standard library's stdout converts to.
    is_console: bool,
}

impl Sink {
    pub(super) fn new(file: File) -> Self {
        Sink {
            file,
            is_console: false,
        }
    }

    /// Standard output without the standard library's search for line ends.
    pub fn stdout() -> io::Result<Self> {
        #[cfg(unix)]
        let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
        #[cfg(windows)]
        let handle =
            std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
        Ok(Sink {
            file: handle.into(),
            is_console: cfg!(windows) && io::stdout().is_terminal(),
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// Some parents hand over a non-blocking pipe, which refuses bytes rather than waiting.
    #[cfg(unix)]
    pub(super) fn wait_for_room(&self) {
        let mut wanted = libc::pollfd {
            fd: std::os::fd::AsRawFd::as_raw_fd(&self.file),
            events: libc::POLLOUT,
            revents: 0,
        };
        // SAFETY: one valid `pollfd` is passed. A failure only makes the caller try again sooner.
        unsafe { libc::poll(&mut wanted, 1, -1) };
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_console {
            return io::stdout().write(bytes);
        }
        let written = self.file.write(bytes);
        #[cfg(unix)]
        if written
            .as_ref()
            .is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
        {
            self.wait_for_room();
            return Err(io::ErrorKind::Interrupted.into());
        }
        written
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_console {
            io::stdout().flush()
        } else {
            Ok(())
        }
    }
}
