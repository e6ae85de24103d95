//! Seeing whether a program is denied something. One in C says nothing, and crashes later.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::mpsc;
use std::thread::JoinHandle;

use libc::{c_int, pid_t};

const GET_SYSCALL_INFO: usize = 0x420e;
const CALL_HAS_RETURNED: u8 = 2;
const STOPPED_AT_A_CALL: c_int = libc::SIGTRAP | 0x80;

/// The start of the kernel's `ptrace_syscall_info`.
#[repr(C)]
#[derive(Default)]
struct CallInfo {
    stage: u8,
    architecture: u32,
    pointers: [u64; 2],
    result: i64,
}

/// Follows the system calls of a program's first thread.
pub struct Tracer(JoinHandle<bool>);

impl Tracer {
    /// Only the thread that starts a program can trace it. Where tracing is forbidden, the program
    /// just runs.
    pub fn spawn(mut command: Command) -> io::Result<(Child, Tracer)> {
        let ask_to_be_traced = || {
            trace(libc::PTRACE_TRACEME as usize, 0, 0);
            Ok(())
        };
        // SAFETY: between fork and exec the closure makes one system call.
        unsafe { command.pre_exec(ask_to_be_traced) };
        let (started, result) = mpsc::channel();
        let thread = std::thread::Builder::new().spawn(move || {
            let child = command.spawn();
            let id = child.as_ref().ok().map(|child| child.id() as pid_t);
            let _ = started.send(child);
            id.is_some_and(follow)
        })?;
        Ok((result.recv().map_err(io::Error::other)??, Tracer(thread)))
    }

    /// Waits for the program's end, and leaves it unreaped.
    pub fn saw_a_denial(self) -> bool {
        self.0.join().unwrap_or(false)
    }
}

fn follow(id: pid_t) -> bool {
    let (mut is_new, mut was_denied) = (true, false);
    while let Some(stop) = next_stop(id) {
        if std::mem::take(&mut is_new) {
            let options = libc::PTRACE_O_TRACESYSGOOD | libc::PTRACE_O_EXITKILL;
            trace(libc::PTRACE_SETOPTIONS as usize, id, options);
        }
        was_denied |= stop == STOPPED_AT_A_CALL && call_was_denied(id);
        let signal = match stop {
            STOPPED_AT_A_CALL | libc::SIGTRAP => 0,
            signal => signal,
        };
        trace(libc::PTRACE_SYSCALL as usize, id, signal);
    }
    was_denied
}

/// The signal at which it has stopped. None once it has ended.
fn next_stop(id: pid_t) -> Option<c_int> {
    let flags = libc::WEXITED | libc::WNOWAIT;
    // SAFETY: a zeroed `siginfo_t` is valid, `waitid` only writes to it, and a stop has a status.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        while libc::waitid(libc::P_PID, id as libc::id_t, &mut info, flags) != 0 {
            if io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
                return None;
            }
        }
        (info.si_code == libc::CLD_TRAPPED).then(|| info.si_status())
    }
}

fn call_was_denied(id: pid_t) -> bool {
    let (mut call, size) = (CallInfo::default(), size_of::<CallInfo>());
    // SAFETY: the kernel writes at most the size that it is given, into a struct of integers.
    unsafe {
        libc::syscall(
            libc::SYS_ptrace,
            GET_SYSCALL_INFO,
            id as usize,
            size,
            &raw mut call,
        )
    };
    call.stage == CALL_HAS_RETURNED && call.result == -i64::from(libc::EACCES)
}

/// For the requests whose argument is a number.
fn trace(request: usize, id: pid_t, number: c_int) {
    // SAFETY: such a request takes only integers.
    unsafe {
        libc::syscall(
            libc::SYS_ptrace,
            request,
            id as usize,
            0_usize,
            number as usize,
        )
    };
}
