//! A temporary folder that is gone afterwards, after Ctrl-C too.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::interrupt::{self, Guard};

pub struct Scratch {
    root: TempDir,
    _guard: Guard,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let (root, _guard) = interrupt::guarded(|| {
            let root = tempfile::Builder::new().prefix("byeol-").tempdir()?;
            let leftover: PathBuf = root.path().to_owned();
            Ok((root, move || drop(fs::remove_dir_all(leftover))))
        })?;
        Ok(Scratch { root, _guard })
    }

    /// For what a run needs but must not see beside itself.
    pub fn root(&self) -> &Path {
        self.root.path()
    }

    /// The solution's own folder, within the root.
    pub fn solution(&self) -> PathBuf {
        self.root().join("solution")
    }

    /// Writes a file by its path from the solution's folder, never while an interrupt is removing it.
    pub fn write(&self, path: &str, content: &[u8]) -> io::Result<PathBuf> {
        let path = match path.strip_prefix("../") {
            Some(path) => self.root().join(path),
            None => self.solution().join(path),
        };
        interrupt::guarded(|| {
            fs::create_dir_all(path.parent().unwrap_or(self.root()))?;
            Ok((fs::write(&path, content)?, || ()))
        })?;
        Ok(path)
    }
}
