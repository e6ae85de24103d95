//! What Linux and macOS share: a solution is a session of its own, reaped with `wait4`.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::confinement::{self, Tracer};
use super::family::{self, Family};
use super::look::Look;
use super::order::{Order, Restraint};
use super::quota;
use super::signals::{kill, reap};
use byeol_tutor::verdict::{Crash, Ending, Usage};

/// Every thread reserves as much as the main stack, so a huge limit would keep them from starting.
const MAX_STACK_BYTES: u64 = 2 << 30;

pub struct Process {
    child: Child,
    id: libc::pid_t,
    family: Family,
    #[cfg(target_os = "linux")]
    tracer: Option<Tracer>,
}

impl Process {
    pub fn spawn(mut command: Command, order: &Order) -> io::Result<Self> {
        let bounds = order.bounds;
        let stack = bounds
            .is_solution
            .then_some((bounds.limits.memory_kib * 1024).min(MAX_STACK_BYTES));
        // The kernel's own limit ends an endless loop even if byeol is killed outright.
        let backstop = bounds.limits.cpu.as_secs() + 3;
        let file_bytes = bounds
            .has_quota
            .then_some(quota::largest_file(bounds.is_solution));
        // This limit counts all of the user's tasks, and does not bind root. It only slows a run
        // that multiplies faster than it can be watched.
        let tasks = (bounds.has_quota && bounds.is_solution)
            .then(family::tasks_on_this_computer)
            .flatten()
            .map(|tasks| tasks + 2 * quota::THREADS as u64);
        // SAFETY: between fork and exec the closure makes only system calls, and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                libc::setsid();
                for (resource, wanted, is_final) in [
                    (libc::RLIMIT_STACK, stack, false),
                    (libc::RLIMIT_CPU, Some(backstop), false),
                    (libc::RLIMIT_CORE, Some(0), true),
                    (libc::RLIMIT_FSIZE, file_bytes, true),
                    (libc::RLIMIT_NPROC, tasks, true),
                ] {
                    let mut limit = libc::rlimit {
                        rlim_cur: 0,
                        rlim_max: 0,
                    };
                    if let (Some(wanted), 0) = (wanted, libc::getrlimit(resource, &mut limit)) {
                        limit.rlim_cur = wanted.min(limit.rlim_max);
                        if is_final {
                            limit.rlim_max = limit.rlim_cur;
                        }
                        libc::setrlimit(resource, &limit);
                    }
                }
                Ok(())
            })
        };
        let family = Family::expect_from(&mut command);
        #[cfg(target_os = "linux")]
        if let Some(access) = &order.access {
            confinement::enforce(&mut command, access, bounds.is_solution)?;
        }
        #[cfg(target_os = "linux")]
        let (child, tracer) = match order.is_traced {
            true => Tracer::spawn(command).map(|(child, tracer)| (child, Some(tracer)))?,
            false => (command.spawn()?, None),
        };
        #[cfg(not(target_os = "linux"))]
        let child = command.spawn()?;
        Ok(Process {
            id: child.id() as libc::pid_t,
            child,
            family,
            #[cfg(target_os = "linux")]
            tracer,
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
                || (info.si_signo != 0 && info.si_code != libc::CLD_TRAPPED)
        }
    }

    pub fn look(&mut self) -> Look {
        self.family.look(self.id)
    }

    /// Ends the process and all that it started.
    pub fn finish(self) -> io::Result<(Ending, Usage, Option<Restraint>)> {
        kill(-self.id);
        #[cfg(target_os = "linux")]
        let was_denied = self.tracer.is_some_and(Tracer::saw_a_denial);
        #[cfg(not(target_os = "linux"))]
        let was_denied = false;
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
            was_denied.then_some(Restraint::Denial),
        ))
    }
}
