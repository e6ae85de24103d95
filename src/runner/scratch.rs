//! A temporary folder that is gone afterwards, after Ctrl-C too.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::interrupt::{self, Guard};

pub struct Scratch {
    folder: TempDir,
    _guard: Guard,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let (folder, _guard) = interrupt::guarded(|| {
            let folder = tempfile::Builder::new().prefix("byeol-").tempdir()?;
            let leftover: PathBuf = folder.path().to_owned();
            Ok((folder, move || drop(fs::remove_dir_all(leftover))))
        })?;
        Ok(Scratch { folder, _guard })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file in the folder, never while an interrupt is removing it.
    pub fn write(&self, name: &str, content: &[u8]) -> io::Result<PathBuf> {
        let path = self.path().join(name);
        interrupt::guarded(|| Ok((fs::write(&path, content)?, || ())))?;
        Ok(path)
    }
}
