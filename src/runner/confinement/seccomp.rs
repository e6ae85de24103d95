//! A seccomp filter refuses what Landlock lets through: Multipath TCP on every kernel, and UDP and
//! socket files on all but the newest.

use std::collections::BTreeMap;
use std::io;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, TargetArch,
};

const REFUSED: &[libc::c_long] = &[
    libc::SYS_socket,
    // A ring can make a socket without that call.
    libc::SYS_io_uring_setup,
    // The user's keyrings hold passwords and tickets.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
];
const REFUSED_TO_SOLUTIONS: &[libc::c_long] = &[
    // All that it starts stays in one process group, which one signal ends at once.
    libc::SYS_setpgid,
    libc::SYS_setsid,
    // It can take space on the disk past the limit on a file's size.
    libc::SYS_fallocate,
];
/// On x86-64 a call has a second number, with this bit set.
const X32_BIT: i64 = 0x4000_0000;
/// A socket's type, without the flags beside it.
const TYPE_MASK: u64 = 0xf;

/// None if this kernel or this processor has no filters.
fn architecture() -> Option<TargetArch> {
    let action = libc::SECCOMP_RET_ERRNO;
    // SAFETY: the call only reads the integer that it is pointed to.
    let answer = unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_GET_ACTION_AVAIL,
            0,
            &raw const action,
        )
    };
    let architecture = TargetArch::try_from(std::env::consts::ARCH).ok();
    architecture.filter(|_| answer == 0)
}

pub fn is_available() -> bool {
    architecture().is_some()
}

pub struct Filter(BpfProgram);

impl Filter {
    /// None where filters are not available.
    pub fn new(is_solution: bool) -> io::Result<Option<Self>> {
        let program = architecture().map(|architecture| compile(is_solution, architecture));
        Ok(program.transpose().map_err(io::Error::other)?.map(Filter))
    }

    /// It allocates nothing, and so may be called between fork and exec.
    pub fn apply(&self) -> io::Result<()> {
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

#[allow(clippy::useless_conversion, reason = "a long may have 32 bits")]
fn compile(is_solution: bool, architecture: TargetArch) -> Result<BpfProgram, BackendError> {
    let of_type = |kind: libc::c_int| {
        let comparison = SeccompCmpOp::MaskedEq(TYPE_MASK);
        let condition = SeccompCondition::new(1, SeccompCmpArgLen::Dword, comparison, kind as u64)?;
        SeccompRule::new(vec![condition])
    };
    // Runtimes use a pair of streams as a pipe. A pair for datagrams could send to any socket file.
    let datagrams = vec![of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?];
    let further = REFUSED_TO_SOLUTIONS.iter().filter(|_| is_solution);
    let whole_calls = REFUSED.iter().chain(further).map(|&call| (call, vec![]));
    let mut rules = BTreeMap::new();
    for (call, conditions) in whole_calls.chain([(libc::SYS_socketpair, datagrams)]) {
        if architecture == TargetArch::x86_64 {
            rules.insert(i64::from(call) | X32_BIT, conditions.clone());
        }
        rules.insert(i64::from(call), conditions);
    }
    // Landlock refuses with the same error.
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, architecture)?.try_into()
}
