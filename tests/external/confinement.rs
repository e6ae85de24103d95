//! What students' programs can and cannot do under `mark`. These tests need Landlock, and aim
//! only at files and listeners of their own.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, byeol, column, folder_with};

/// A problem whose one answer is a star, and these files in `class`.
struct Class(TempDir);

impl Class {
    fn of(files: &[(&str, &str)]) -> Self {
        let folder = folder_with(&[("cases/1.in", "1\n"), ("cases/1.out", "*\n")]);
        fs::create_dir(folder.path().join("class")).unwrap();
        for (name, text) in files {
            fs::write(folder.path().join("class").join(name), text).unwrap();
        }
        Class(folder)
    }

    fn marking(&self, flags: &str) -> Command {
        let mut command = byeol(&format!("mark cases class -o out --no-hints {flags}"));
        command.current_dir(&self.0);
        command
    }

    fn rows(&self, flags: &str) -> Value {
        rows_of(&mut self.marking(flags))
    }

    fn result(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join("out").join(name)).unwrap()
    }
}

fn rows_of(marking: &mut Command) -> Value {
    let json: Value = serde_json::from_str(&marking.arg("--json").run().ok()).unwrap();
    json["students"].clone()
}

#[test]
fn a_program_gets_none_of_the_teachers_variables() {
    let through_the_worker = "import os\ntry: seen = open(f'/proc/{os.getppid()}/environ').read()\n\
        except OSError: seen = ''\nprint('#' if 'hunter2' in seen else '*')";
    let class = Class::of(&[
        (
            "a.py",
            "import os\nprint('#' if 'hunter2' in str(os.environ) else '*')",
        ),
        (
            "b.rs",
            r#"fn main() { println!("{}", option_env!("GRADER").unwrap_or("*")); }"#,
        ),
        ("c.py", through_the_worker),
    ]);
    for (flags, verdicts) in [("", ["AC"; 3]), ("--unconfined", ["AC", "AC", "WA"])] {
        let rows = rows_of(class.marking(flags).env("GRADER", "hunter2"));
        assert_eq!(column(&rows, "verdict"), verdicts, "{rows}");
    }
}

#[test]
fn no_kind_of_socket_gets_through() {
    let sockets = tempfile::tempdir().unwrap();
    let [stream_file, datagram_file] = ["stream", "datagram"].map(|name| sockets.path().join(name));
    let (tcp, udp, stream, datagram) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
        UnixListener::bind(&stream_file).unwrap(),
        UnixDatagram::bind(&datagram_file).unwrap(),
    );
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|at| at.unwrap().port());
    let source = |attempt: String| format!("from socket import *\n{attempt}\nprint('*')");
    let class = Class::of(&[
        (
            "tcp.py",
            &source(format!("socket().connect(('127.0.0.1', {tcp_port}))")),
        ),
        (
            "multipath.py",
            &source(format!(
                "socket(AF_INET, SOCK_STREAM, 262).connect(('127.0.0.1', {tcp_port}))"
            )),
        ),
        (
            "udp.py",
            &source(format!(
                "socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"
            )),
        ),
        (
            "file.py",
            &source(format!("socket(AF_UNIX).connect({stream_file:?})")),
        ),
        (
            "pair.py",
            &source(format!(
                "socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'x', {datagram_file:?})"
            )),
        ),
    ]);
    let rows = class.rows("");
    for note in column(&rows, "note") {
        assert!(note.contains("because it was confined"), "{rows}");
    }
    let arrivals = [
        tcp.set_nonblocking(true)
            .and_then(|()| tcp.accept().map(drop)),
        udp.set_nonblocking(true)
            .and_then(|()| udp.recv(&mut [0]).map(drop)),
        stream
            .set_nonblocking(true)
            .and_then(|()| stream.accept().map(drop)),
        datagram
            .set_nonblocking(true)
            .and_then(|()| datagram.recv(&mut [0]).map(drop)),
    ];
    for arrival in arrivals {
        assert_eq!(arrival.unwrap_err().kind(), ErrorKind::WouldBlock);
    }
}

#[test]
fn processes_and_files_are_limited() {
    let sleepers = |count: u32| {
        format!(
            "#include <stdio.h>\n#include <unistd.h>\n#include <sys/wait.h>\nint main() {{\n\
             for (int i = 0; i < {count}; i++) if (!fork()) return sleep({count} > 64 ? 2 : 0);\n\
             while (wait(0) > 0);\nputs(\"*\"); }}"
        )
    };
    let writer = |files: u32, kib: u32| {
        format!("for i in range({files}): open(str(i), 'wb').write(bytes({kib} << 10))\nprint('*')")
    };
    let class = Class::of(&[
        ("a.c", &sleepers(8)),
        ("b.py", &writer(1, 20 << 10)),
        ("c.c", &sleepers(100)),
        ("d.py", &writer(1, 65 << 10)),
        ("e.py", &writer(2, 33 << 10)),
        ("f.py", &writer(1010, 0)),
    ]);
    let rows = class.rows("");
    assert_eq!(
        column(&rows, "verdict"),
        ["AC", "AC", "-", "-", "-", "-"],
        "{rows}"
    );
    let limits = ["", "", "64 processes", "64 MiB", "64 MiB", "1,000 files"];
    for (note, limit) in column(&rows, "note").iter().zip(limits) {
        assert!(note.contains(limit), "{rows}");
    }
}

#[test]
fn only_what_the_confinement_ends_is_laid_at_its_door() {
    let elsewhere = tempfile::tempdir().unwrap();
    let file = elsewhere.path().join("scratch");
    let pool = "from multiprocessing import Pool\nif __name__ == '__main__': print(Pool(2).map(str, '*')[0])";
    let class = Class::of(&[
        ("a.py", pool),
        (
            "b.js",
            &format!("require('fs').writeFileSync({file:?}, ''); console.log('*')"),
        ),
        (
            "c.java",
            &format!(
                "public class Main {{ public static void main(String[] a) throws Exception {{ new java.io.FileWriter({file:?}); System.out.println('*'); }} }}"
            ),
        ),
        (
            "d.c",
            &format!(
                "#include <stdio.h>\nint main() {{ if (!fopen({file:?}, \"w\")) {{ perror(\"fopen\"); return 1; }} puts(\"*\"); }}"
            ),
        ),
        (
            "e.py",
            &format!("try: open({file:?}, 'w')\nexcept OSError: 1 / 0\n1 / 0"),
        ),
        ("f.c", "int main() { return *(volatile int *) 0; }"),
        (
            "g.c",
            "#include <stdio.h>\nint main() { fputc('*', tmpfile()); puts(\"*\"); }",
        ),
        (
            "h.c",
            "#include <stdio.h>\nint main() { fputc('*', fopen(\"absent/a\", \"w\")); }",
        ),
    ]);
    let rows = class.rows("");
    assert_eq!(
        column(&rows, "verdict"),
        ["-", "-", "-", "-", "RE", "RE", "-", "RE"],
        "{rows}"
    );
    assert!(rows[0]["passed"].is_null() && !file.exists());
    assert!(column(&rows, "note")[0].contains("--unconfined"), "{rows}");
    assert!(
        class
            .result("feedback/a.html")
            .contains("because it was confined")
    );
    let rows = class.rows("--unconfined");
    assert_eq!(
        column(&rows, "verdict"),
        ["AC", "AC", "AC", "AC", "RE", "RE", "AC", "RE"],
        "{rows}"
    );
}

#[test]
fn a_page_names_none_of_the_teachers_folders() {
    let class = Class::of(&[
        ("a.py", "import json\njson.loads('{')"),
        (
            "b.py",
            "import os, sys\nprint(os.getcwd(), os.environ['HOME'], sys.prefix, sep='\\n')",
        ),
        ("c.js", "require('absent')"),
        ("d.c", "int absent(); int main() { return absent(); }"),
    ]);
    let home = tempfile::Builder::new()
        .prefix("kim-home")
        .tempdir()
        .unwrap();
    let [temporary, python] = ["temporary", "python"].map(|name| home.path().join(name));
    fs::create_dir(&temporary).unwrap();
    Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(&python)
        .run()
        .ok();
    let mut marking = class.marking("--classroom");
    marking.env("HOME", home.path()).env("TMPDIR", temporary);
    let rows = rows_of(marking.env("BYEOL_PYTHON", python.join("bin/python")));
    assert_eq!(column(&rows, "verdict"), ["RE", "WA", "RE", "CE"], "{rows}");
    let real_python = python.join("bin/python").canonicalize().unwrap();
    let installation = real_python.ancestors().nth(2).unwrap().to_str().unwrap();
    let tag = regex::Regex::new("<[^>]*>").unwrap();
    for student in ["a", "b", "c", "d"] {
        // Marks may stand within a name.
        let page = class.result(&format!("feedback/{student}.html"));
        let text = tag.replace_all(&page, "");
        assert!(!text.contains("kim-home"), "{text}");
        assert!(
            installation.starts_with("/usr") || !text.contains(installation),
            "{text}"
        );
    }
}

/// The compiler notes each build in a file that a confined one cannot write.
#[test]
fn check_confines_the_changes_that_it_tries_and_not_the_learners_program() {
    let wrong = "#include <stdio.h>\nint main() {\n    int n;\n    scanf(\"%d\", &n);\n    for (int i = 0; i < n; i++) {\n        for (int j = 0; j < i; j++) printf(\"*\");\n        printf(\"\\n\");\n    }\n}\n";
    let folder = folder_with(&[("a.c", wrong)]);
    let [compiler, log, source] = ["cc", "log", "a.c"].map(|name| folder.path().join(name));
    let note = format!("{{ cat Main.c >> {log:?}; }} 2>/dev/null");
    fs::write(
        &compiler,
        format!("#!/bin/sh\n[ -f Main.c ] && {note}\nexec gcc \"$@\"\n"),
    )
    .unwrap();
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let ran = byeol("check 2438 --json")
        .arg(source)
        .env("BYEOL_CC", compiler)
        .run();
    assert_eq!(
        ran.json()["submissions"][0]["hints"][0]["proved"],
        true,
        "{ran:?}"
    );
    let built = fs::read_to_string(log).unwrap();
    assert!(
        built.starts_with(wrong) && built.replace(wrong, "").is_empty(),
        "{built}"
    );
}

#[test]
fn a_compiler_that_works_only_unconfined_is_not_called_broken() {
    let class = Class::of(&[("a.c", "int main() {}")]);
    let [wrapper, hidden] = ["cc", "inner"].map(|name| class.0.path().join(name));
    for (path, program) in [(&wrapper, hidden.to_str().unwrap()), (&hidden, "gcc")] {
        fs::write(path, format!("#!/bin/sh\nexec {program} \"$@\"\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    class
        .marking("")
        .env("BYEOL_CC", wrapper)
        .run()
        .refused("not when it is confined");
}

/// The command finds a kernel that has no Landlock, and so does as on Windows and macOS.
pub fn without_landlock(mut command: Command) -> Command {
    let calls = [
        libc::SYS_landlock_create_ruleset,
        libc::SYS_landlock_add_rule,
        libc::SYS_landlock_restrict_self,
    ];
    let filter = SeccompFilter::new(
        calls.map(|call| (call, Vec::new())).into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let apply = move || seccompiler::apply_filter(&filter).map_err(|_| ErrorKind::Other.into());
    // SAFETY: between fork and exec the closure makes only system calls.
    unsafe { command.pre_exec(apply) };
    command
}

#[test]
fn where_nothing_is_confined_ordinary_homework_is_marked() {
    let class = Class::of(&[
        ("a.py", "import sys\nprint('*' * int(sys.stdin.readline()))"),
        ("b.py", "print('*' * int(open(0).read()))"),
        (
            "c.js",
            "console.log('*'.repeat(require('fs').readFileSync('/dev/stdin')))",
        ),
        (
            "d.c",
            "#include <stdio.h>\n#include <stdlib.h>\nint main() { puts(\"*\"); system(\"pause\"); }",
        ),
        (
            "e.java",
            "import java.io.*;\npublic class Main { public static void main(String[] a) throws IOException {\n\
            System.out.println(\"*\".repeat(Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine()))); } }",
        ),
    ]);
    let rows = rows_of(&mut without_landlock(class.marking("")));
    assert_eq!(column(&rows, "verdict"), ["AC"; 5], "{rows}");
}

#[test]
fn where_nothing_is_confined_a_prank_runs_only_with_the_flag() {
    let teachers = folder_with(&[("a", ""), ("b", ""), ("c", ""), ("d", "*/ the answers")]);
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| teachers.path().join(name));
    let class = Class::of(&[
        (
            "a.py",
            &format!("print('*')\nfrom os import remove; remove({a:?})"),
        ),
        (
            "b.c",
            &format!("#include <stdio.h>\nint main() {{\nremove({b:?}); puts(\"*\"); }}"),
        ),
        (
            "c.c",
            &format!("#include <stdio.h>\nint main() {{\nremove({c:?}); puts(\"*\") }}"),
        ),
        ("d.c", &format!("#include {d:?}\nint main() {{}}")),
        ("e.c", "#include <stdio.h>\nint main() { prinft(\"*\"); }"),
    ]);
    let mut with_hints = byeol("mark cases class -o out");
    with_hints.current_dir(&class.0);
    let ran = without_landlock(with_hints).run();
    assert!(ran.stderr.contains("is no sandbox"), "{ran:?}");
    let (summary, page) = (ran.ok(), class.result("feedback/b.html"));
    for told in [summary, page, class.result("grades.csv")] {
        assert!(
            told.contains("on line 3") && told.contains("--unconfined"),
            "{told}"
        );
    }
    let rows = rows_of(&mut without_landlock(class.marking("")));
    assert_eq!(
        column(&rows, "verdict"),
        ["-", "-", "CE", "-", "CE"],
        "{rows}"
    );
    assert!(
        rows[0]["passed"].is_null() && column(&rows, "note")[0].contains("on line 2"),
        "{rows}"
    );
    assert!(a.exists() && b.exists() && c.exists());
    let grades = class.result("earlier/1/grades.csv");
    assert!(grades.contains("it passes with line 2 changed"), "{grades}");

    let rows = rows_of(&mut without_landlock(class.marking("--unconfined")));
    assert_eq!(
        column(&rows, "verdict"),
        ["AC", "AC", "CE", "CE", "CE"],
        "{rows}"
    );
    assert!(!a.exists() && !b.exists());
}
