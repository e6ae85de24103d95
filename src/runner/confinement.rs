//! What a student's build or run may reach: the system, its toolchain and its own folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::words::tr;
use serde::{Deserialize, Serialize};

const SYSTEM: &[&str] = &[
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
const DEVICES: &[&str] = &[
    "/dev/full",
    "/dev/null",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

/// How much of it the system can enforce.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub enum Support {
    Nothing,
    Files,
    FilesAndTcp,
}

fn support() -> Support {
    #[cfg(target_os = "linux")]
    return super::landlock::support();
    #[cfg(not(target_os = "linux"))]
    Support::Nothing
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Access {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
}

pub struct Confinement {
    /// They stay out of reach even if they lie within the system or a toolchain.
    hidden: Vec<PathBuf>,
}

impl Confinement {
    /// None where the system cannot confine.
    pub fn hiding<'a>(paths: impl Iterator<Item = &'a Path>) -> Option<Self> {
        // Classmates' programs are built in the temporary folder.
        let paths = paths.map(Path::to_owned).chain([std::env::temp_dir()]);
        (support() != Support::Nothing).then(|| Confinement {
            hidden: paths.filter_map(|path| path.canonicalize().ok()).collect(),
        })
    }

    /// One line on what this system leaves open, if it does.
    pub fn gap(language: Language) -> Option<String> {
        match support() {
            Support::Nothing => Some(tr!(
                language,
                "nothing is confined on this system: students' programs can read and change your files",
                "이 시스템에서는 학생의 프로그램을 격리하지 못합니다. 학생의 코드가 내 파일을 읽거나 바꿀 수 있습니다"
            )),
            Support::Files => Some(tr!(
                language,
                "this Linux is older than 6.7, so students' programs are confined only in part, and can use the network",
                "Linux가 6.7보다 오래돼서 학생의 프로그램을 일부만 격리합니다. 네트워크는 막지 못합니다"
            )),
            Support::FilesAndTcp => None,
        }
    }

    /// What may be read by programs that use these tools and folders of packages.
    pub fn readable<'a>(
        &self,
        tools: impl Iterator<Item = &'a Path>,
        packages: &[PathBuf],
    ) -> Vec<OsString> {
        let system = SYSTEM.iter().map(PathBuf::from);
        let wanted = system
            .chain(tools.flat_map(installations))
            .chain(packages.iter().cloned());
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

impl Access {
    pub fn new(readable: &[OsString], own_folder: &Path) -> Self {
        Access {
            readable: readable.to_vec(),
            writable: DEVICES
                .iter()
                .map(OsString::from)
                .chain([own_folder.into()])
                .collect(),
        }
    }
}

/// The folder above a tool's `bin`, both as it is named and where its link leads: a Python
/// environment has the two. The user's home is never taken for an installation.
fn installations(tool: &Path) -> Vec<PathBuf> {
    let home = std::env::home_dir().unwrap_or_default();
    let installation = |tool: PathBuf| {
        let above = tool
            .parent()
            .filter(|folder| folder.ends_with("bin"))
            .and_then(Path::parent);
        above
            .filter(|above| !home.starts_with(above))
            .map_or(tool.clone(), Path::to_owned)
    };
    [Some(tool.to_owned()), tool.canonicalize().ok()]
        .into_iter()
        .flatten()
        .map(installation)
        .collect()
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
        };
        let mut readable = confinement.readable([root.join("bin/cc").as_path()].into_iter(), &[]);
        readable.retain(|path| Path::new(path).starts_with(&root));
        assert_eq!(
            readable,
            [root.join("bin"), root.join("course").join("slides")]
        );
    }
}
