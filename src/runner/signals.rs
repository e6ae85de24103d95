//! Ending and reaping processes on Unix.

use std::io;

/// A negative id means a whole process group.
pub fn kill(id: libc::pid_t) {
    // SAFETY: `kill` takes only integers.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

pub fn reap(id: libc::pid_t) -> io::Result<(libc::c_int, libc::rusage)> {
    let mut status = 0;
    // SAFETY: a zeroed `rusage` is valid, and `wait4` only writes to it and to `status`.
    unsafe {
        let mut used = std::mem::zeroed();
        while libc::wait4(id, &mut status, 0, &mut used) < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        Ok((status, used))
    }
}
