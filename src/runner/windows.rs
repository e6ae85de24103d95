//! Windows: a solution starts suspended and joins a job object, so all that it starts ends with it.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{
    HANDLE, INVALID_HANDLE_VALUE, STATUS_ACCESS_VIOLATION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

use super::look::Look;
use super::order::{Order, Restraint};
use byeol_tutor::verdict::{Crash, Ending, Usage};

const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(500);

pub struct Process {
    child: Child,
    job: Arc<Job>,
    /// Its CPU time when that last grew, and when that was.
    last_progress: (Duration, Instant),
}

impl Process {
    pub fn spawn(mut command: Command, _order: &Order) -> io::Result<Self> {
        let job = Arc::new(Job::new()?);
        // In a group of its own it gets no Ctrl-C, which byeol handles for it.
        let mut child = command
            .creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        if let Err(error) = job.adopt(&child).and_then(|()| resume(child.id())) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Process {
            child,
            job,
            last_progress: (Duration::ZERO, Instant::now()),
        })
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    pub fn killer(&self) -> impl FnOnce() + Send + use<> {
        let job = Arc::clone(&self.job);
        move || job.kill()
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Windows gives every thread that wants a core a turn before long, so a process whose time
    /// stands still for longer is asleep.
    pub fn look(&mut self) -> Look {
        let usage = self.usage();
        if usage.cpu > self.last_progress.0 {
            self.last_progress = (usage.cpu, Instant::now());
        }
        Look {
            usage,
            is_asleep: self.last_progress.1.elapsed() > LONGEST_WAIT_FOR_A_CORE,
            processes: self.job.accounts().ActiveProcesses as usize,
            threads: 0,
        }
    }

    /// Memory is the largest working set: committed memory would count pages never touched.
    fn usage(&self) -> Usage {
        let own = usage_of(self.child.as_raw_handle());
        let members = self
            .job
            .members()
            .into_iter()
            .map(|member| usage_of(member.as_raw_handle()));
        members.fold(
            Usage {
                cpu: self.job.cpu().max(own.cpu),
                ..own
            },
            Usage::max,
        )
    }

    /// Ends the process and all that it started.
    pub fn finish(mut self) -> io::Result<(Ending, Usage, Option<Restraint>)> {
        let usage = self.usage();
        self.job.kill();
        let ending = match self.child.wait()?.code().unwrap_or(1) {
            STATUS_ACCESS_VIOLATION => Ending::Crashed(Crash::BadAddress),
            STATUS_INTEGER_DIVIDE_BY_ZERO => Ending::Crashed(Crash::Arithmetic),
            STATUS_STACK_OVERFLOW => Ending::Crashed(Crash::StackOverflow),
            code if code as u32 >> 28 == 0xc => Ending::Crashed(Crash::Other(code as u32)),
            code => Ending::Exited(code),
        };
        Ok((ending, usage, None))
    }
}

struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
#[derive(Default)]
struct MemberList {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Job {
    fn new() -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from waiting behind a dialogue box.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the new handle is ours alone, and the limits are passed with their own size.
        unsafe {
            let job = own(CreateJobObjectW(null(), null()))?;
            let size = size_of_val(&limits) as u32;
            succeeded(SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            ))?;
            Ok(Job(job))
        }
    }

    fn adopt(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle())
        })
    }

    /// Zeros, if the system does not tell. `T` must be the struct of integers that `class` names.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        // SAFETY: the system writes at most the size that it is given.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
        answer
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(JobObjectBasicAccountingInformation)
    }

    fn cpu(&self) -> Duration {
        let accounts = self.accounts();
        Duration::from_nanos((accounts.TotalUserTime + accounts.TotalKernelTime) as u64 * 100)
    }

    fn members(&self) -> Vec<OwnedHandle> {
        let list: MemberList = self.query(JobObjectBasicProcessIdList);
        // SAFETY: `OpenProcess` takes only integers, and the handle that it returns is ours alone.
        let open = |&id: &usize| unsafe {
            own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)).ok()
        };
        list.ids
            .iter()
            .take(list.listed as usize)
            .filter_map(open)
            .collect()
    }

    /// Waits a little for the members to go: a running program's file cannot be deleted.
    fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        let start = Instant::now();
        while self.accounts().ActiveProcesses > 0 && start.elapsed() < Duration::from_secs(2) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn usage_of(process: HANDLE) -> Usage {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let [mut created, mut exited, mut kernel, mut user] = Default::default();
    // SAFETY: the handle is open, and each pointer is to a struct of the type and size expected.
    unsafe {
        K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32);
        GetProcessTimes(process, &mut created, &mut exited, &mut kernel, &mut user);
    }
    let ticks = [kernel, user]
        .map(|time| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime));
    Usage {
        cpu: Duration::from_nanos((ticks[0] + ticks[1]) * 100),
        memory_kib: memory.PeakWorkingSetSize as u64 / 1024,
        ..Usage::default()
    }
}

/// The standard library keeps no handle to a child's first thread, so it is looked up.
fn resume(process_id: u32) -> io::Result<()> {
    let mut entry = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..Default::default()
    };
    // SAFETY: each new handle is ours alone, and `entry` states its own size.
    unsafe {
        let threads = own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        succeeded(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process_id {
            succeeded(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        succeeded((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// # Safety
///
/// `handle` must come straight from the system call that opened it.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and by the caller's promise nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
