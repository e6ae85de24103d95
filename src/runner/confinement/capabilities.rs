//! Root's special powers lead round a confinement: one reads other programs' environments.

use std::io;

const VERSION_3: u32 = 0x2008_0522;
/// Root needs `CAP_DAC_OVERRIDE` for a toolchain in a user's home. Landlock still applies.
const KEPT: u32 = 1 << 1;

/// For the calling thread and, once it can gain no new privileges, for all that it starts.
pub fn give_up() -> io::Result<()> {
    let mut header = [VERSION_3, 0];
    // The effective, permitted and inheritable sets: their low words, then their high words.
    let mut sets = [[0_u32; 3]; 2];
    // SAFETY: both arrays are laid out as version 3 of the two calls expects.
    let has_worked = unsafe {
        libc::syscall(libc::SYS_capget, &raw mut header, &raw mut sets) == 0 && {
            sets = [sets[0].map(|set| set & KEPT), [0; 3]];
            libc::syscall(libc::SYS_capset, &raw mut header, &raw const sets) == 0
        }
    };
    match has_worked {
        true => Ok(()),
        false => Err(io::Error::last_os_error()),
    }
}
