//! The shell in place of a compiler, which is quick and is on every Unix.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// A script that stands in for a tool.
pub fn script(folder: &Path, name: &str, body: &str) -> String {
    let path = folder.join(name);
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path.display().to_string()
}

/// A "compiler" whose sources are shell scripts. It notes each build in `log`.
pub fn shell_compiler(folder: &Path) -> String {
    let log = folder.join("log").display().to_string();
    script(
        folder,
        "cc",
        &format!(
            "[ \"$1\" = -v ] && exit; echo >> '{log}'; (echo '#!/bin/sh'; cat Main.c) > Main.exe; chmod +x Main.exe"
        ),
    )
}
