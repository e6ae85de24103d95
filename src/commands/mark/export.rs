//! The files of a folder or a zip. A zip is read where it lies and is never unpacked, so no name
//! in it can lead to a file on the disk.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use byeol_tutor::class::{self, RawPath, is_passed_over, paths_of};
use byeol_tutor::error::Result;
use walkdir::{DirEntry, WalkDir};
use zip::result::ZipError;
use zip::{DateTime, ZipArchive};

use super::error::{MAX_ENTRIES, MAX_UNPACKED_BYTES, MarkError};
use crate::files::Unreadable;

/// The flag by which a zip says that an entry's name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;

pub struct Export {
    pub paths: Vec<class::Path>,
    store: Store,
}

enum Store {
    Folder(Vec<PathBuf>),
    Zip(ZipArchive<BufReader<File>>),
}

impl Export {
    /// `left_out` is what lies in a folder beside the submissions.
    pub fn open(path: &Path, left_out: &[&Path]) -> Result<Export> {
        if path.is_dir() {
            return Export::of_folder(path, left_out);
        }
        Export::of_zip(
            File::open(path).map_err(|error| Unreadable(path.to_owned(), error))?,
            path,
        )
    }

    fn of_folder(folder: &Path, left_out: &[&Path]) -> Result<Export> {
        let folder = &folder
            .canonicalize()
            .map_err(|error| Unreadable(folder.to_owned(), error))?;
        let left_out: Vec<_> = left_out
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let (mut paths, mut files) = (Vec::new(), Vec::new());
        let mut walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) if error.depth() == 0 => return Err(Unreadable::from(error).into()),
                // One student's folder that cannot be read must not stop the class.
                Err(_) => continue,
            };
            let (within, is_folder) = (
                entry.path().strip_prefix(folder).unwrap_or(entry.path()),
                entry.file_type().is_dir(),
            );
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_left_out = left_out.iter().any(|own| own == entry.path())
                || (entry.depth() == 1 && left_out.contains(folder) && class::is_a_result(&name));
            if is_folder && (is_left_out || is_passed_over(&[name], true)) {
                walk.skip_current_dir();
            }
            // A folder counts by what it holds, and this one may hold nothing else.
            let leads_to_own = left_out.iter().any(|own| own.starts_with(entry.path()));
            if !is_left_out && !leads_to_own {
                paths.push(RawPath {
                    bytes: within.as_os_str().as_encoded_bytes().into(),
                    is_utf8: false,
                    is_folder,
                    modified: seconds_on_disk(&entry).unwrap_or(0),
                });
                files.push(entry.into_path());
            }
            if paths.len() > MAX_ENTRIES {
                return Err(MarkError::TooMuch(folder.clone()).into());
            }
        }
        Ok(Export {
            paths: paths_of(&paths),
            store: Store::Folder(files),
        })
    }

    /// `name` is what errors call it.
    pub fn of_zip(file: File, name: &Path) -> Result<Export> {
        let not_a_zip = |_| MarkError::NotAZip(name.to_owned());
        let archive = ZipArchive::new(BufReader::new(file)).map_err(not_a_zip)?;
        let too_much = || MarkError::TooMuch(name.to_owned()).into();
        if archive.len() > MAX_ENTRIES {
            return Err(too_much());
        }
        let (mut paths, mut sizes) = (Vec::new(), Vec::new());
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(not_a_zip)?;
            sizes.push(entry.size());
            paths.push(RawPath {
                bytes: entry.name_raw().into(),
                is_utf8: entry.flags().as_u16() & UTF8_NAME != 0,
                is_folder: entry.is_dir(),
                modified: entry.last_modified().map_or(0, seconds_in_zip),
            });
        }
        let paths = paths_of(&paths);
        let unpacked = paths
            .iter()
            .zip(sizes)
            .filter(|(path, _)| !is_passed_over(&path.pieces, true))
            .fold(0_u64, |sum, (_, size)| sum.saturating_add(size));
        if unpacked > MAX_UNPACKED_BYTES {
            return Err(too_much());
        }
        Ok(Export {
            paths,
            store: Store::Zip(archive),
        })
    }

    /// Gives `read` the content of the file with this index.
    pub fn read<T>(
        &mut self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T> {
        let result = match &mut self.store {
            // A link could lead to the answers, or to a classmate's file.
            Store::Folder(files)
                if !files[index]
                    .symlink_metadata()
                    .is_ok_and(|file| file.is_file()) =>
            {
                Err(MarkError::NotAFile)
            }
            Store::Folder(files) => File::open(&files[index])
                .and_then(|mut file| read(&mut file))
                .map_err(MarkError::Damaged),
            Store::Zip(archive) => match archive.by_index(index) {
                Ok(file) if file.is_symlink() => Err(MarkError::NotAFile),
                Ok(mut file) => read(&mut file).map_err(MarkError::Damaged),
                Err(ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED)) => {
                    Err(MarkError::HasAPassword)
                }
                Err(error) => Err(MarkError::Damaged(error.into())),
            },
        };
        Ok(result?)
    }
}

fn seconds_on_disk(entry: &DirEntry) -> Option<u64> {
    let modified = entry.metadata().ok()?.modified().ok()?;
    Some(modified.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

/// Every month counts as 31 days, which keeps the order.
fn seconds_in_zip(time: DateTime) -> u64 {
    let parts = [
        (12, time.month()),
        (31, time.day()),
        (24, time.hour()),
        (60, time.minute()),
    ];
    let in_units = |sum: u64, (units, part): (u64, u8)| sum * units + u64::from(part);
    60 * parts.into_iter().fold(time.year().into(), in_units)
}
