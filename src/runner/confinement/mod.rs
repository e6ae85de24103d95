//! What a confined build or run may reach: the system, its toolchain and its own folder.
//! Only Linux can enforce that.

mod access;
#[cfg(target_os = "linux")]
mod capabilities;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg(target_os = "linux")]
mod trace;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use access::Access;
#[cfg(target_os = "linux")]
pub use trace::Tracer;

/// The folders that are the same on every computer, and tell nothing of its user.
pub const SYSTEM: &[&str] = &[
    "/bin",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/proc",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
];

/// The command will not start at all unless it is confined.
#[cfg(target_os = "linux")]
pub fn enforce(
    command: &mut std::process::Command,
    access: &Access,
    is_solution: bool,
) -> std::io::Result<()> {
    let rules = landlock::Rules::new(access)?;
    let filter = seccomp::Filter::new(is_solution)?;
    let confine = move || {
        rules.apply()?;
        capabilities::give_up()?;
        filter.as_ref().map_or(Ok(()), seccomp::Filter::apply)
    };
    // SAFETY: between fork and exec the closure makes only system calls, and allocates nothing.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, confine) };
    Ok(())
}

pub struct Confinement {
    /// They stay out of reach even if they lie within the system or a toolchain.
    hidden: Vec<PathBuf>,
    pub closes_the_network: bool,
}

impl Confinement {
    /// None where the system cannot confine.
    pub fn hiding(paths: &[&Path]) -> Option<Self> {
        #[cfg(target_os = "linux")]
        let (is_possible, closes_the_network) = (landlock::is_available(), seccomp::is_available());
        #[cfg(not(target_os = "linux"))]
        let (is_possible, closes_the_network) = (false, false);
        // Classmates' programs are built in the temporary folder.
        let temporary = std::env::temp_dir();
        let paths = paths.iter().copied().chain([temporary.as_path()]);
        is_possible.then(|| Confinement {
            hidden: paths.filter_map(|path| path.canonicalize().ok()).collect(),
            closes_the_network,
        })
    }

    /// What may be read by programs whose toolchain lies in these places.
    pub fn readable(&self, toolchain: &[PathBuf]) -> Vec<OsString> {
        let system = SYSTEM.iter().map(PathBuf::from);
        let wanted = system.chain(toolchain.iter().cloned());
        let mut readable = Vec::new();
        for path in wanted.filter_map(|path| path.canonicalize().ok()) {
            self.allow(path, &mut readable);
        }
        readable.sort();
        readable.dedup();
        readable
    }

    /// A folder is allowed with all that is in it, so one that holds something hidden is taken apart.
    fn allow(&self, path: PathBuf, readable: &mut Vec<OsString>) {
        if !self.hidden.iter().any(|hidden| hidden.starts_with(&path)) {
            readable.push(path.into());
        } else if !self.hidden.contains(&path) {
            let entries = path.read_dir().into_iter().flatten().flatten();
            for entry in entries.filter(|entry| !entry.path().is_symlink()) {
                self.allow(entry.path(), readable);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_hidden_within_a_toolchain_is_left_out() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        for folder in ["bin", "course/answers", "course/slides"] {
            std::fs::create_dir_all(root.join(folder)).unwrap();
        }
        let confinement = Confinement {
            hidden: vec![root.join("course/answers")],
            closes_the_network: true,
        };
        let mut readable = confinement.readable(std::slice::from_ref(&root));
        readable.retain(|path| Path::new(path).starts_with(&root));
        assert_eq!(
            readable,
            [root.join("bin"), root.join("course").join("slides")]
        );
    }
}
