//! Moving files so that a failure leaves each where it was.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// Undoes its steps when it is dropped, unless it was told to keep them.
#[derive(Default)]
pub struct Moves(Vec<Step>);

enum Step {
    MadeFolder(PathBuf),
    Moved { from: PathBuf, to: PathBuf },
}

impl Moves {
    /// Makes the folders that `to` needs, and leaves alone whatever is there already.
    pub fn make(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        if to.symlink_metadata().is_ok() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        self.make_parent(&to)?;
        fs::rename(&from, &to)?;
        self.0.push(Step::Moved { from, to });
        Ok(())
    }

    fn make_parent(&mut self, path: &Path) -> io::Result<()> {
        if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
            self.make_parent(folder)?;
            fs::create_dir(folder)?;
            self.0.push(Step::MadeFolder(folder.to_owned()));
        }
        Ok(())
    }

    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Moves {
    fn drop(&mut self) {
        // A file that cannot go back stays where it was moved to, and so does its folder.
        for step in self.0.drain(..).rev() {
            let _ = match step {
                Step::MadeFolder(folder) => fs::remove_dir(folder),
                Step::Moved { from, to } => fs::rename(to, from),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_puts_back_what_was_moved() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["a", "b", "c"] {
            fs::write(path(name), name).unwrap();
        }
        let mut moves = Moves::default();
        moves.make(path("a"), path("earlier/1/a")).unwrap();
        moves.make(path("b"), path("a")).unwrap();
        moves.make(path("c"), path("a")).unwrap_err();
        drop(moves);
        for name in ["a", "b", "c"] {
            assert_eq!(fs::read_to_string(path(name)).unwrap(), name);
        }
        assert!(!path("earlier").exists());
    }
}
