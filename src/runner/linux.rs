//! Linux: `/proc` shows what a solution uses, and its orphans are handed to byeol, so none escapes.

use std::collections::HashSet;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use libc::pid_t;

use super::look::Look;
use super::signals::{kill, reap};
use byeol_tutor::verdict::Usage;

pub const MAXRSS_PER_KIB: u64 = 1;
/// `/proc` counts time in these, whatever the kernel's own clock.
const TICK: Duration = Duration::from_millis(10);

/// A solution and everything that it starts.
#[derive(Clone)]
pub struct Family {
    /// What ran before it, and so need not be looked at.
    strangers: HashSet<pid_t>,
}

struct Member {
    id: pid_t,
    parent: pid_t,
    ticks: u32,
    threads: usize,
}

impl Family {
    pub fn expect_from(command: &mut Command) -> Self {
        // SAFETY: these take only integers, and the closure makes one system call after the fork.
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            // A forked child's peak memory starts from its parent's, so the worker first returns what
            // the last case's output took.
            #[cfg(target_env = "gnu")]
            libc::malloc_trim(0);
            command.pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                Ok(())
            });
        }
        Family {
            strangers: process_ids().collect(),
        }
    }

    /// Time adds up over the family. Memory is that of its largest member, as in `ru_maxrss`.
    pub fn look(&self, _leader: pid_t) -> Look {
        let members = self.members();
        let cpu = members.iter().map(|member| TICK * member.ticks).sum();
        let usage = members.iter().map(|member| memory_of(member.id)).fold(
            Usage {
                cpu,
                ..Usage::default()
            },
            Usage::max,
        );
        Look {
            usage,
            is_asleep: members.iter().all(|member| is_asleep(member.id)),
            processes: members.len(),
            threads: members.iter().map(|member| member.threads).sum(),
        }
    }

    /// Ends those that left the process group. Each round's orphans are the next round's children.
    pub fn kill_strays(&self) {
        let byeol = std::process::id() as pid_t;
        while has_children()
            && let members @ [_, ..] = &self.members()[..]
        {
            members.iter().for_each(|member| kill(member.id));
            for child in members.iter().filter(|member| member.parent == byeol) {
                let _ = reap(child.id);
            }
        }
    }

    fn members(&self) -> Vec<Member> {
        let mut newcomers: Vec<_> = process_ids()
            .filter(|id| !self.strangers.contains(id))
            .filter_map(read_member)
            .collect();
        let mut parents = HashSet::from([std::process::id() as pid_t]);
        let mut members = Vec::new();
        while !parents.is_empty() {
            let children: Vec<_> = newcomers
                .extract_if(.., |newcomer| parents.contains(&newcomer.parent))
                .collect();
            parents = children.iter().map(|child| child.id).collect();
            members.extend(children);
        }
        members
    }
}

/// How many threads there are, of all users.
pub fn tasks_on_this_computer() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let tasks = load.split_once('/')?.1.split(' ').next()?;
    tasks.parse().ok().filter(|&tasks| tasks > 0)
}

fn has_children() -> bool {
    // SAFETY: a zeroed `siginfo_t` is valid, and `waitid` only writes to it.
    unsafe {
        libc::waitid(
            libc::P_ALL,
            0,
            &mut std::mem::zeroed(),
            libc::WEXITED | libc::WNOHANG | libc::WNOWAIT,
        ) == 0
    }
}

/// Whether none of its threads wants a core, waits for the disk, or has been suspended.
fn is_asleep(id: pid_t) -> bool {
    let threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let mut stats = threads
        .filter_map(|thread| read_proc(id, &format!("task/{}/stat", thread.file_name().to_str()?)));
    stats.all(|stat| {
        stat.rsplit_once(") ")
            .is_none_or(|(_, state)| !state.starts_with(['R', 'D', 'T', 't']))
    })
}

fn process_ids() -> impl Iterator<Item = pid_t> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// A process's name may hold any bytes.
fn read_proc(id: pid_t, file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{id}/{file}")).ok()?).into_owned())
}

fn read_member(id: pid_t) -> Option<Member> {
    let stat = read_proc(id, "stat")?;
    // After the name come the state, the parent, and from the twelfth field on four times: user
    // and system, its own and those of the children that it has reaped. The eighteenth is
    // the number of threads.
    let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let ticks = fields
        .get(11..15)?
        .iter()
        .filter_map(|ticks| ticks.parse::<u32>().ok())
        .sum();
    Some(Member {
        id,
        parent: fields[1].parse().ok()?,
        ticks,
        threads: fields.get(17)?.parse().ok()?,
    })
}

fn memory_of(id: pid_t) -> Usage {
    let status = read_proc(id, "status").unwrap_or_default();
    let kib = |key: &str| {
        let value = status
            .lines()
            .find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
        value
            .and_then(|value| value.trim().parse().ok())
            .unwrap_or(0)
    };
    Usage {
        memory_kib: kib("VmHWM:"),
        stack_kib: kib("VmStk:"),
        ..Usage::default()
    }
}
