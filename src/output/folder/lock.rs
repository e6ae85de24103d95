//! A lock on a folder that the system itself ends with the process, so none is ever left behind.

use std::fs::File;
use std::io;
use std::path::Path;

/// The lock lasts while the file is open. None if another process holds it.
#[cfg(unix)]
pub fn take(folder: &Path) -> io::Result<Option<File>> {
    let folder = File::open(folder)?;
    match folder.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Ok(None),
        // Some network drives have no locks, and must still be usable.
        Ok(()) | Err(std::fs::TryLockError::Error(_)) => Ok(Some(folder)),
    }
}

/// The lock lasts while the file is open. None if another process holds it.
#[cfg(windows)]
pub fn take(folder: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    use windows_sys::Win32::Foundation::ERROR_SHARING_VIOLATION;
    use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_DELETE_ON_CLOSE;

    // Windows cannot lock a folder, so a file that is shared with nobody stands for it.
    let opened = File::options()
        .write(true)
        .create(true)
        .truncate(true)
        .share_mode(0)
        .custom_flags(FILE_FLAG_DELETE_ON_CLOSE)
        .open(folder.join(".byeol-lock"));
    match opened {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION as i32) => Ok(None),
        opened => opened.map(Some),
    }
}
