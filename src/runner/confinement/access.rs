//! The files that one build or run may reach.

use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

const DEVICES: &[&str] = &[
    "/dev/full",
    "/dev/null",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Access {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
}

impl Access {
    /// Beside what its toolchain needs, it may read `program_folder` and write to `own_folder`.
    pub fn new(toolchain: &[OsString], program_folder: &Path, own_folder: &Path) -> Self {
        let devices = DEVICES.iter().map(OsString::from);
        Access {
            readable: [toolchain, &[program_folder.into()]].concat(),
            writable: devices.chain([own_folder.into()]).collect(),
        }
    }
}
