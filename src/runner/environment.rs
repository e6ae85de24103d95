//! The environment variables that a build or a run gets.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

/// They change what a program prints, or how fast: unbuffered, an accepted solution that writes a
/// character at a time gets 20 times slower.
const ALWAYS_REMOVED: &[&str] = &["PYTHONUNBUFFERED", "FORCE_COLOR", "CLICOLOR_FORCE"];
/// They bring in options or packages that the judge does not have.
const REMOVED_FOR_SOURCES: &[&str] = &[
    "RUST_BACKTRACE",
    "NODE_OPTIONS",
    "NODE_PATH",
    "NODE_EXTRA_CA_CERTS",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "LC_ALL",
    "LANGUAGE",
];
/// Reports are read in English, and without colours.
const SET_FOR_SOURCES: &[(&str, &str)] =
    &[("LC_MESSAGES", "C"), ("VSLANG", "1033"), ("NO_COLOR", "1")];
/// What toolchains need in order to start, to read names, and to find their own parts and
/// installed packages. Any other variable may hold a secret.
const NEEDED: &[&str] = &[
    "PATH HOME LANG LC_CTYPE LOCALE_ARCHIVE LD_LIBRARY_PATH",
    "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX",
    "JAVA_HOME KOTLIN_HOME GOROOT PYTHONHOME PYTHONPATH PYTHONUSERBASE",
    #[cfg(target_os = "macos")]
    "DEVELOPER_DIR SDKROOT DYLD_LIBRARY_PATH",
    #[cfg(windows)]
    "SystemRoot SystemDrive windir ComSpec PATHEXT PROCESSOR_ARCHITECTURE NUMBER_OF_PROCESSORS",
    #[cfg(windows)]
    "USERPROFILE APPDATA LOCALAPPDATA ProgramData ProgramFiles ProgramFiles(x86)",
    #[cfg(windows)]
    "INCLUDE LIB LIBPATH VCINSTALLDIR VCToolsInstallDir",
];

fn needed() -> impl Iterator<Item = (&'static str, OsString)> {
    let names = NEEDED.iter().flat_map(|names| names.split(' '));
    names.filter_map(|name| Some((name, env::var_os(name)?)))
}

/// The folders that a program can learn of from the variables that it still gets.
pub fn paths_passed_on() -> impl Iterator<Item = PathBuf> {
    let paths = needed().flat_map(|(_, value)| Vec::from_iter(env::split_paths(&value)));
    paths.filter(|path| path.is_absolute())
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Environment {
    starts_empty: bool,
    /// Variables to set or, with no value, to remove.
    changes: Vec<(OsString, Option<OsString>)>,
}

impl Environment {
    /// For a tool that is asked about itself.
    pub fn of_a_question() -> Self {
        Environment::default()
            .with([("LC_ALL", "C")])
            .without(&["NODE_OPTIONS"])
    }

    pub fn of_a_command() -> Self {
        Environment::default().without(ALWAYS_REMOVED)
    }

    pub fn of_a_source(only_what_is_needed: bool) -> Self {
        let start = match only_what_is_needed {
            true => Environment {
                starts_empty: true,
                changes: Vec::new(),
            }
            .with(needed()),
            false => Environment::of_a_command().without(REMOVED_FOR_SOURCES),
        };
        start.with(SET_FOR_SOURCES.iter().copied())
    }

    /// Temporary files go with the folder, also those of a compiler that is stopped.
    pub fn with_temporary_folder(self, folder: &Path) -> Self {
        self.with(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
    }

    /// Python and a classroom's C and C++ then print at once. The other languages always do.
    pub fn unbuffered(self) -> Self {
        self.with(["PYTHONUNBUFFERED", "BYEOL_UNBUFFERED"].map(|name| (name, "1")))
    }

    /// A cache that students shared would hold a classmate's program.
    pub fn with_own_cache(self, folder: &Path) -> Self {
        self.with(["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "GOCACHE"].map(|name| (name, folder)))
    }

    pub fn with(
        mut self,
        variables: impl IntoIterator<Item = (impl Into<OsString>, impl Into<OsString>)>,
    ) -> Self {
        let variables = variables.into_iter();
        self.changes
            .extend(variables.map(|(name, value)| (name.into(), Some(value.into()))));
        self
    }

    fn without(mut self, names: &[&str]) -> Self {
        self.changes
            .extend(names.iter().map(|name| (name.into(), None)));
        self
    }

    pub fn apply_to(&self, command: &mut Command) {
        if self.starts_empty {
            command.env_clear();
        }
        for (name, value) in &self.changes {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }
}
