//! Landlock keeps a program from files and from other processes. It needs no special rights.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::access::Access;

/// An older kernel applies as much of this version as it knows.
const VERSION: ABI = ABI::V10;

pub fn is_available() -> bool {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))
        .and_then(Ruleset::create)
        .is_ok()
}

pub struct Rules(OwnedFd);

impl Rules {
    pub fn new(access: &Access) -> io::Result<Self> {
        let ruleset = ruleset(access).map_err(io::Error::other)?;
        Ok(Rules(ruleset.ok_or(io::ErrorKind::Unsupported)?))
    }

    /// It allocates nothing, and so may be called between fork and exec.
    pub fn apply(&self) -> io::Result<()> {
        let [yes, none]: [libc::c_ulong; 2] = [1, 0];
        // SAFETY: both calls take only integers.
        let has_worked = unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, yes, none, none, none) == 0
                && libc::syscall(libc::SYS_landlock_restrict_self, self.0.as_raw_fd(), 0) == 0
        };
        match has_worked {
            true => Ok(()),
            false => Err(io::Error::last_os_error()),
        }
    }
}

fn ruleset(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    // byeol itself reads and writes the program's folder, and a link there could lead it elsewhere.
    let writing = AccessFs::from_all(VERSION)
        & !(AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock);
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(
            &access.readable,
            AccessFs::from_read(VERSION),
        ))?
        .add_rules(path_beneath_rules(&access.writable, writing))?;
    Ok(ruleset.into())
}
