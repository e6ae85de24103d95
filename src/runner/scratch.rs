//! A temporary folder that is gone afterwards, after Ctrl-C too.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use byeol_tutor::languages::BUILT_PROGRAM;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::interrupt::{self, Guard};

/// With less than this free, a disk counts as full.
const ROOM_BYTES: usize = 64 << 10;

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

    /// The folder in which the solution is built, within the root.
    pub fn solution(&self) -> PathBuf {
        self.root().join("solution")
    }

    /// Writes a file by its path from the solution's folder, never while an interrupt is removing it.
    pub fn write(&self, path: &str, content: &[u8]) -> io::Result<()> {
        let path = match path.strip_prefix("../") {
            Some(path) => self.root().join(path),
            None => self.solution().join(path),
        };
        interrupt::guarded(|| {
            fs::create_dir_all(path.parent().unwrap_or(self.root()))?;
            Ok((fs::write(&path, content)?, || ()))
        })?;
        Ok(())
    }

    /// A copy of the solution's folder for one run, beside it, with `file` added.
    pub fn folder_for_a_run(&self, file: Option<(&str, &[u8])>) -> io::Result<TempDir> {
        let (folder, _) = interrupt::guarded(|| {
            let folder = tempfile::Builder::new()
                .prefix("run-")
                .tempdir_in(self.root())?;
            copy_solution(&self.solution(), folder.path())?;
            if let Some((name, content)) = file {
                fs::write(folder.path().join(name), content)?;
            }
            Ok((folder, || ()))
        })?;
        Ok(folder)
    }

    /// Fails if the disk is full, which a program may not have said when it failed to write.
    /// `freed` bytes were in use while it ran.
    pub fn check_for_room(&self, freed: usize) -> io::Result<()> {
        interrupt::guarded(|| {
            tempfile::tempfile_in(self.root())?.write_all(&vec![1; freed + ROOM_BYTES])?;
            Ok(((), || ()))
        })?;
        Ok(())
    }
}

fn copy_solution(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).min_depth(1) {
        let entry = entry?;
        let within = entry.path().strip_prefix(from).map_err(io::Error::other)?;
        let copy = to.join(within);
        // The built program may be large, and Windows would scan each copy for viruses.
        let is_linked = || within == BUILT_PROGRAM && fs::hard_link(entry.path(), &copy).is_ok();
        if entry.file_type().is_dir() {
            fs::create_dir(&copy)?;
        } else if entry.file_type().is_file() && !is_linked() {
            fs::copy(entry.path(), &copy)?;
        }
    }
    Ok(())
}
