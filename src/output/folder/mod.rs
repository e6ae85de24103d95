//! Writing a set of files into a folder, all or none, and keeping the files that they replace.

mod error;
mod lock;
mod moves;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::error::Result;
use byeol_tutor::problem::EARLIER;
use byeol_tutor::words::{quoted_path, tr};
use tempfile::TempDir;

use super::WriteError;
use crate::interrupt::{self, Guard};
use error::FolderError;
use moves::Moves;

const DRAFT_PREFIX: &str = ".byeol-draft-";

/// A folder that no other byeol may write to while this exists. Its methods take the names of
/// files within it.
pub struct Folder {
    path: PathBuf,
    /// Where the new files wait, each under its index in `names`.
    draft: TempDir,
    names: Vec<PathBuf>,
    _draft_guard: Guard,
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be, and fails now if it cannot be written to.
    pub fn claim(path: &Path) -> Result<Folder> {
        let lock = fs::create_dir_all(path)
            .and_then(|()| lock::take(path))
            .map_err(failure_at(path))?
            .ok_or_else(|| FolderError::InUse(path.to_owned()))?;
        // A byeol that was killed has left its draft, which never holds a file of the user's.
        for name in names_in(path).filter(|name| name.starts_with(DRAFT_PREFIX)) {
            let _ = fs::remove_dir_all(path.join(name));
        }
        let (draft, guard) = interrupt::guarded(|| {
            let draft = TempDir::with_prefix_in(DRAFT_PREFIX, path)?;
            let leftover = draft.path().to_owned();
            Ok((draft, move || drop(fs::remove_dir_all(leftover))))
        })
        .map_err(failure_at(path))?;
        let folder = Folder {
            path: path.to_owned(),
            draft,
            names: Vec::new(),
            _draft_guard: guard,
            _lock: lock,
        };
        folder.check_subfolder(EARLIER).map(|()| folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if something of this name is there, and files cannot be put in it.
    pub fn check_subfolder(&self, name: &str) -> Result<()> {
        let place = self.path.join(name);
        let usable = match place.symlink_metadata() {
            Err(_) => Ok(()),
            Ok(_) if place.is_dir() => tempfile::tempfile_in(&place).map(drop),
            Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
        };
        Ok(usable.map_err(failure_at(&place))?)
    }

    /// Windows lets nobody move a file that is open in Excel, and a read-only file is meant to stay.
    pub fn check_replaceable(&self, name: &Path) -> Result<()> {
        let place = self.path.join(name);
        // Opening a pipe would wait for its reader.
        if place.is_file() || place.is_dir() {
            let opened = File::options().write(true).open(&place);
            opened.map_err(|error| FolderError::CannotReplace(place, error))?;
        }
        Ok(())
    }

    /// The file takes its place only with [`Folder::replace`].
    pub fn write(
        &mut self,
        name: PathBuf,
        produce: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<()> {
        self.check_replaceable(&name)?;
        let (place, written) = (self.path.join(&name), self.drafted(self.names.len()));
        interrupt::guarded(|| Ok((File::create_new(&written)?, || ())))
            .and_then(|(mut file, _)| produce(&mut file))
            .map_err(failure_at(&place))?;
        // A teacher may have kept the grades from other users.
        copy_permissions(&place, &written);
        self.names.push(name);
        Ok(())
    }

    fn drafted(&self, index: usize) -> PathBuf {
        self.draft.path().join(index.to_string())
    }

    /// Moves `outdated`, and then whatever else is in the way, to a new folder in `earlier`. Then
    /// the written files take their places, in the order in which they were written.
    pub fn replace(self, outdated: &[PathBuf]) -> Result<Replaced> {
        let earlier = self.path.join(EARLIER);
        let numbers = names_in(&earlier).filter_map(|name| name.parse::<u32>().ok());
        let kept = earlier.join((numbers.max().map_or(0, u64::from) + 1).to_string());
        // Ctrl-C waits for this, so that it leaves the old files or the new.
        let (moved, _) = interrupt::guarded(|| Ok((self.exchange(outdated, &kept), || ())))
            .map_err(failure_at(&self.path))?;
        moved.map(|()| Replaced(kept.is_dir().then_some(kept)))
    }

    fn exchange(&self, outdated: &[PathBuf], kept: &Path) -> Result<()> {
        let mut moves = Moves::default();
        for name in outdated.iter().chain(&self.names) {
            let place = self.path.join(name);
            if place.symlink_metadata().is_ok() {
                moves
                    .make(place.clone(), kept.join(name))
                    .map_err(|error| FolderError::CannotReplace(place, error))?;
                if let Some(subfolder) = name.parent().filter(|path| *path != Path::new("")) {
                    copy_permissions(&self.path.join(subfolder), &kept.join(subfolder));
                }
            }
        }
        for (index, name) in self.names.iter().enumerate() {
            let place = self.path.join(name);
            moves
                .make(self.drafted(index), place.clone())
                .map_err(failure_at(&place))?;
        }
        moves.keep();
        Ok(())
    }
}

/// The folder that holds the replaced files, if there were any.
#[must_use]
pub struct Replaced(Option<PathBuf>);

impl Replaced {
    pub fn tell(&self, language: Language) {
        if let Some(kept) = self.0.as_deref().map(quoted_path) {
            let moved = tr!(
                language,
                "the files that were replaced are kept in {kept}",
                "전에 있던 파일은 {kept} 폴더로 옮겨 두었습니다"
            );
            super::note(language, &moved);
        }
    }
}

/// None if there is no such folder. byeol writes no name that is not Unicode.
pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Some file systems, such as those of memory sticks, have no permissions to set.
fn copy_permissions(from: &Path, to: &Path) {
    let _ = from
        .metadata()
        .and_then(|old| fs::set_permissions(to, old.permissions()));
}

fn failure_at(path: &Path) -> impl FnOnce(io::Error) -> WriteError {
    move |error| WriteError::new(Some(path), error)
}
