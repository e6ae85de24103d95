//! What Linux and macOS share: a solution is a session of its own, reaped with `wait4`.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use super::family::{self, Family};
use super::order::Bounds;
use super::signals::{kill, reap};
use byeol_tutor::verdict::{Crash, Ending, Usage};

/// Every thread reserves as much as the main stack, so a huge limit would keep them from starting.
const MAX_STACK_BYTES: u64 = 2 << 30;

pub struct Process {
    child: Child,
    id: libc::pid_t,
    family: Family,
}

impl Process {
    pub fn spawn(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        let stack = bounds
            .is_solution
            .then_some((bounds.limits.memory_kib * 1024).min(MAX_STACK_BYTES));
        // The kernel's own limit ends an endless loop even if byeol is killed outright.
        let backstop = bounds.limits.cpu.as_secs() + 3;
        // SAFETY: between fork and exec the closure makes only system calls, and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                libc::setsid();
                for (resource, wanted) in [
                    (libc::RLIMIT_STACK, stack),
                    (libc::RLIMIT_CPU, Some(backstop)),
                    (libc::RLIMIT_CORE, Some(0)),
                ] {
                    let mut limit = libc::rlimit {
                        rlim_cur: 0,
                        rlim_max: 0,
                    };
                    if let (Some(wanted), 0) = (wanted, libc::getrlimit(resource, &mut limit)) {
                        limit.rlim_cur = wanted.min(limit.rlim_max);
                        libc::setrlimit(resource, &limit);
                    }
                }
                Ok(())
            })
        };
        let family = Family::expect_from(&mut command);
        let child = command.spawn()?;
        Ok(Process {
            id: child.id() as libc::pid_t,
            child,
            family,
        })
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    pub fn killer(&self) -> impl FnOnce() + Send + use<> {
        let (id, family) = (self.id, self.family.clone());
        move || {
            kill(-id);
            family.kill_strays();
        }
    }

    /// Leaves the process unreaped, so that its id cannot pass to another before `finish`.
    pub fn has_exited(&mut self) -> bool {
        // SAFETY: a zeroed `siginfo_t` is valid, and `waitid` only writes to it.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.id as libc::id_t, &mut info, flags) != 0
                || info.si_signo != 0
        }
    }

    /// What it has used so far, and whether it is asleep by its own choice.
    pub fn look(&mut self) -> (Usage, bool) {
        self.family.look(self.id)
    }

    /// Ends the process and all that it started.
    pub fn finish(self) -> io::Result<(Ending, Usage)> {
        kill(-self.id);
        let reaped = reap(self.id);
        self.family.kill_strays();
        let (status, used) = reaped?;
        let ending = match libc::WTERMSIG(status) {
            _ if libc::WIFEXITED(status) => Ending::Exited(libc::WEXITSTATUS(status)),
            libc::SIGSEGV | libc::SIGBUS => Ending::Crashed(Crash::BadAddress),
            libc::SIGFPE => Ending::Crashed(Crash::Arithmetic),
            signal => Ending::Crashed(Crash::Other(signal as u32)),
        };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu = time(used.ru_utime) + time(used.ru_stime);
        Ok((
            ending,
            Usage {
                cpu,
                memory_kib: used.ru_maxrss as u64 / family::MAXRSS_PER_KIB,
                ..Usage::default()
            },
        ))
    }
}
