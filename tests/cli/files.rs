//! `-o` on Unix: special files, links, permissions and interruptions.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::support::*;

#[test]
fn a_fifo_is_written_to_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let fifo = folder.path().join("fifo");
    Command::new("mkfifo").arg(&fifo).run().ok();
    let reader = Command::new("cat")
        .arg(&fifo)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Held open so that the reader ends even if byeol never opens the FIFO.
    let writer = File::options().write(true).open(&fifo).unwrap();
    byeol("print 2448 6 -o").arg(&fifo).run().ok();
    drop(writer);
    assert_eq!(
        reader.wait_with_output().unwrap().stdout,
        answer(2448, 6).as_bytes()
    );
    assert!(fs::metadata(&fifo).unwrap().file_type().is_fifo());
}

#[test]
fn dev_stdout_appends_to_the_file_behind_it() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "old\n").unwrap();
    byeol("print 2438 1 -o /dev/stdout")
        .stdout(File::options().append(true).open(&log).unwrap())
        .run()
        .ok();
    assert_eq!(fs::read_to_string(&log).unwrap(), "old\n*\n");
}

#[test]
fn links_and_permissions_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [real, link, ours, plain] =
        ["real", "link", "ours", "plain"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&real, "old").unwrap();
    fs::write(&plain, "").unwrap();
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    symlink("real", &link).unwrap();
    for target in [&link, &ours] {
        byeol("print 2438 1 -o").arg(target).run().ok();
    }
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "*\n");
    assert_eq!((mode(&real), mode(&ours)), (0o640, mode(&plain)));
}

#[test]
fn a_failed_or_interrupted_write_leaves_only_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out");
    fs::write(&file, "old").unwrap();
    let is_untouched = || names_in(folder.path()) == ["out"] && fs::read(&file).unwrap() == b"old";

    let limited = [
        "-c",
        r#"ulimit -f 8; exec "$0" --lang en print 2448 384 -o out"#,
        BYEOL,
    ];
    Command::new("sh")
        .args(limited)
        .current_dir(&folder)
        .run()
        .refused("too large");
    assert!(is_untouched());

    let mut child = byeol("print 2448 1610612736 --cols 1 -o")
        .arg(&file)
        .spawn()
        .unwrap();
    wait_until(|| names_in(folder.path()).len() == 2);
    press_ctrl_c(&child);
    assert!(!child.wait().unwrap().success());
    assert!(is_untouched());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["print 2448 3", "list", "list --json", "--help"] {
        byeol(arguments)
            .stdout(File::create("/dev/full").unwrap())
            .run()
            .refused("no space");
    }
}
