//! The folder of results. New ones are written beside the old, and take their place once complete.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::class::{Grade, page_names};
use byeol_tutor::error::Result;
use byeol_tutor::problem::Problem;
use byeol_tutor::view::mark::{feedback, gradebook};

use super::error::MarkError;
use crate::files::read_past;
use crate::interrupt;
use crate::output::WriteError;

pub const GRADEBOOK: &str = "grades.csv";
pub const FEEDBACK: &str = "feedback";

pub fn is_a_result(name: &str) -> bool {
    [GRADEBOOK, FEEDBACK].contains(&name)
}

pub struct Results {
    folder: PathBuf,
}

impl Results {
    /// Fails now if saving is bound to fail, since marking may take long.
    pub fn prepare(folder: &Path) -> Result<Results> {
        let pages = folder.join(FEEDBACK);
        fs::create_dir_all(&pages)
            .and_then(|()| tempfile::tempfile_in(&pages))
            .map_err(failure_at(&pages))?;
        check_replaceable(&folder.join(GRADEBOOK))?;
        Ok(Results {
            folder: folder.to_owned(),
        })
    }

    pub fn replace(
        &self,
        grades: &[Grade],
        problem: &Problem,
        with_fix: bool,
        language: Language,
    ) -> Result<()> {
        let (draft, _guard) = interrupt::guarded(|| {
            let draft = tempfile::Builder::new()
                .prefix(".byeol-")
                .tempdir_in(&self.folder)?;
            let leftover = draft.path().to_owned();
            Ok((draft, move || drop(fs::remove_dir_all(leftover))))
        })
        .map_err(failure_at(&self.folder))?;
        let mut moves = Vec::new();
        let mut write = |place: PathBuf, content: &[u8]| -> Result<()> {
            let written = draft.path().join(moves.len().to_string());
            check_replaceable(&place)?;
            interrupt::guarded(|| Ok((fs::write(&written, content)?, || ())))
                .map_err(failure_at(&place))?;
            // A teacher may have kept the grades from other users.
            if let Ok(old) = place.metadata() {
                let _ = fs::set_permissions(&written, old.permissions());
            }
            moves.push((written, place));
            Ok(())
        };
        write(
            self.folder.join(GRADEBOOK),
            &gradebook::csv(grades, problem, language),
        )?;
        let (pages, names) = (
            self.folder.join(FEEDBACK),
            page_names(grades.iter().map(|grade| grade.student.as_str())),
        );
        for (grade, name) in grades.iter().zip(&names) {
            write(
                pages.join(name),
                feedback::page(name, grade, problem, with_fix, language).as_bytes(),
            )?;
        }
        let outdated = earlier_pages(&pages, &names);
        // Ctrl-C waits for this, so that it leaves the old results or the new.
        interrupt::guarded(|| {
            fs::rename(&moves[0].0, &moves[0].1)?;
            outdated.iter().for_each(|page| drop(fs::remove_file(page)));
            moves[1..]
                .iter()
                .try_for_each(|(written, place)| fs::rename(written, place))?;
            Ok(((), || ()))
        })
        .map_err(failure_at(&self.folder))?;
        Ok(())
    }
}

fn failure_at(path: &Path) -> impl FnOnce(io::Error) -> WriteError {
    move |error| WriteError::new(Some(path), error)
}

/// Windows lets nobody write a file that is open in Excel.
fn check_replaceable(path: &Path) -> Result<()> {
    match File::options().write(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(MarkError::CannotReplace(path.to_owned(), error).into())
        }
        _ => Ok(()),
    }
}

/// Those that byeol wrote for students who are no longer in the class.
fn earlier_pages(folder: &Path, current: &[String]) -> Vec<PathBuf> {
    let is_outdated = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let signature = feedback::signature(&name);
        let is_signed = || {
            read_past(&entry.path(), signature.len() as u64)
                .is_ok_and(|start| start.starts_with(signature.as_bytes()))
        };
        !current.contains(&name)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && is_signed()
    };
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_outdated)
        .map(|entry| entry.path())
        .collect()
}
