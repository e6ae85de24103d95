//! macOS: libproc shows what a solution's process group uses.

use std::process::Command;
use std::time::Duration;

use libc::pid_t;

use super::look::Look;
use byeol_tutor::verdict::Usage;

pub const MAXRSS_PER_KIB: u64 = 1024;

/// A solution and its process group.
#[derive(Clone)]
pub struct Family;

impl Family {
    pub fn expect_from(_command: &mut Command) -> Self {
        Family
    }

    /// Time adds up over the group. Memory is that of its largest member, as in `ru_maxrss`.
    pub fn look(&self, leader: pid_t) -> Look {
        let mut ids: [pid_t; 256] = [0; 256];
        // SAFETY: the buffer is as large as the size that is passed with it.
        unsafe {
            libc::proc_listpgrppids(leader, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32)
        };
        let members = ids.into_iter().filter(|&id| id != 0).filter_map(look_at);
        let nobody = Look {
            usage: Usage::default(),
            is_asleep: true,
            processes: 0,
            threads: 0,
        };
        members.fold(nobody, |all, one| Look {
            usage: Usage {
                cpu: all.usage.cpu + one.usage.cpu,
                ..all.usage.max(one.usage)
            },
            is_asleep: all.is_asleep && one.is_asleep,
            processes: all.processes + one.processes,
            threads: all.threads + one.threads,
        })
    }

    /// macOS hands orphans to launchd, so one that has left the process group cannot be found.
    pub fn kill_strays(&self) {}
}

/// It is not needed: macOS limits each user's processes by itself.
pub fn tasks_on_this_computer() -> Option<u64> {
    None
}

unsafe extern "C" {
    /// Fills in the numerator and the denominator that turn ticks into nanoseconds.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
}

fn look_at(id: pid_t) -> Option<Look> {
    let (size, mut ratio) = (size_of::<libc::proc_taskinfo>() as i32, [1, 1]);
    // SAFETY: a zeroed struct of integers is valid, and each call writes within what it is given.
    let (task, written) = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        mach_timebase_info(&mut ratio);
        let written =
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (task, written)
    };
    let usage = Usage {
        cpu: Duration::from_nanos(task.pti_total_user + task.pti_total_system) * ratio[0]
            / ratio[1],
        memory_kib: task.pti_resident_size / 1024,
        ..Usage::default()
    };
    (written == size).then_some(Look {
        usage,
        is_asleep: task.pti_numrunning == 0,
        processes: 1,
        threads: task.pti_threadnum as usize,
    })
}
