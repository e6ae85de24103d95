//! Writing a file so that a failure or Ctrl-C leaves the old one whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::sink::Sink;
use crate::interrupt;

pub fn write(path: &Path, produce: impl FnOnce(&mut Sink) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if names_a_stream(path) || old.as_ref().is_some_and(|old| !old.is_file()) {
        let stream = File::options().write(true).append(cfg!(unix)).open(path)?;
        return produce(&mut Sink::new(stream));
    }
    let path = follow_links(path)?;
    if old.is_some() {
        // A rename would get round a read-only file, so ask for the right to write it.
        File::options().write(true).open(&path)?;
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let (temporary, _guard) = interrupt::guarded(|| {
        // `create_new` gives the permissions of any new file, where tempfile would give 0600.
        let temporary = tempfile::Builder::new()
            .prefix(".byeol-")
            .suffix(".tmp")
            .make_in(folder, |path| File::create_new(path))?;
        let leftover = temporary.path().to_owned();
        Ok((temporary, move || drop(fs::remove_file(leftover))))
    })?;
    let (file, temporary) = temporary.into_parts();
    if let Some(old) = old {
        // Only root may give a file away; anyone may keep a group that they are in.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
        }
        // Some file systems, such as those of memory sticks, have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    produce(&mut Sink::new(file))?;
    temporary.persist(path).map_err(|failure| failure.error)
}

/// `/dev/stdout` may lead to a regular file, and Windows's `NUL` has no metadata.
fn names_a_stream(path: &Path) -> bool {
    let absolute = std::path::absolute(path).unwrap_or_default();
    let absolute = absolute.to_string_lossy();
    [
        "/dev/stdout",
        "/dev/stderr",
        "/dev/fd/",
        "/proc/self/fd/",
        r"\\.\",
    ]
    .iter()
    .any(|prefix| absolute.starts_with(prefix))
}

/// The file that a link leads to, even if it does not exist yet, so that the link stays a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut followed = path.to_owned();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&followed) else {
            return Ok(followed);
        };
        followed.pop();
        followed.push(target);
    }
    fs::canonicalize(path)
}
