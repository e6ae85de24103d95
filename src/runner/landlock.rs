//! Linux enforces a confinement with Landlock, which needs no special rights.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::confinement::{Access, Support};

/// An older kernel applies as much of this version as it knows.
const VERSION: ABI = ABI::V6;

pub fn support() -> Support {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let works = |ruleset: Result<Ruleset, RulesetError>| ruleset.and_then(Ruleset::create).is_ok();
    if works(strict().handle_access(AccessNet::ConnectTcp)) {
        Support::FilesAndTcp
    } else if works(strict().handle_access(AccessFs::from_all(ABI::V1))) {
        Support::Files
    } else {
        Support::Nothing
    }
}

fn ruleset(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    // byeol itself writes to the program's folder, and a link there could lead it elsewhere.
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

/// The command will not start at all unless it is confined.
pub fn confine(command: &mut Command, access: &Access) -> io::Result<()> {
    let ruleset = ruleset(access)
        .map_err(io::Error::other)?
        .ok_or(io::ErrorKind::Unsupported)?;
    // SAFETY: between fork and exec the closure makes two system calls, which take only integers.
    unsafe {
        command.pre_exec(move || {
            let [yes, none]: [libc::c_ulong; 2] = [1, 0];
            let is_confined = libc::prctl(libc::PR_SET_NO_NEW_PRIVS, yes, none, none, none) == 0
                && libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) == 0;
            if is_confined {
                Ok(())
            } else {
                Err(io::Error::last_os_error())
            }
        })
    };
    Ok(())
}
