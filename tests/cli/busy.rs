//! `check` on a computer that is busy, suspended or broken, with the shell as the solution.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;

use crate::shell_tools::{script, shell_compiler};
use crate::support::*;

fn read_id(path: &Path) -> i32 {
    wait_until(|| fs::read_to_string(path).is_ok_and(|text| text.ends_with('\n')));
    fs::read_to_string(path).unwrap().trim().parse().unwrap()
}

#[test]
fn the_solutions_folder_holds_only_its_own_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("a.c"),
        "[ \"$(ls -A | xargs)\" = 'Main.c Main.exe' ] && echo '*'",
    )
    .unwrap();
    byeol("check 2438 -n 1 a.c")
        .env("BYEOL_CC", shell_compiler(folder.path()))
        .current_dir(&folder)
        .run()
        .ok();
}

#[test]
fn a_scratch_file_is_no_other_runs() {
    let folder = tempfile::tempdir().unwrap();
    byeol("cases 2438 cases --sizes 1-6")
        .current_dir(&folder)
        .run()
        .ok();
    let by_way_of_a_file = r#"read n; row=; while [ ${#row} -lt $n ]; do row="$row*"; echo "$row" >> "$file"; done
        sleep 0.05; cat "$file""#;
    for file in ["rows", "$TMPDIR/rows"] {
        fs::write(
            folder.path().join("a.c"),
            format!("file={file}; {by_way_of_a_file}"),
        )
        .unwrap();
        for jobs in [1, 4] {
            byeol(&format!("check cases a.c --jobs {jobs}"))
                .env("BYEOL_CC", shell_compiler(folder.path()))
                .current_dir(&folder)
                .run()
                .ok();
        }
    }
    // A command stays in the user's folder, so a failure in company is tried again alone.
    byeol("check cases --jobs 4 -- sh -c")
        .arg(format!("file=rows; : > rows; {by_way_of_a_file}"))
        .current_dir(&folder)
        .run()
        .ok();
}

#[cfg(target_os = "linux")]
#[test]
fn time_spent_suspended_is_not_the_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = byeol("check 2438 -n 1 --time-limit 0.1 -- sh -c");
    let child = command
        .arg("echo $$ > id; kill -STOP $$; echo '*'")
        .current_dir(&folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let (solution, own) = (read_id(&folder.path().join("id")), child.id() as i32);
    send_signal(own, libc::SIGSTOP);
    // Longer than the 1.2 s that the clock allows.
    std::thread::sleep(std::time::Duration::from_secs(2));
    send_signal(solution, libc::SIGCONT);
    send_signal(own, libc::SIGCONT);
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn nothing_outlives_a_byeol_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let id = folder.path().join("id");
    let compiler = script(
        folder.path(),
        "cc",
        &format!(
            "[ \"$1\" = -v ] && exit; sleep 100 & echo $! > '{}'; wait",
            id.display()
        ),
    );
    fs::write(folder.path().join("a.c"), "").unwrap();
    let mut child = byeol("check 2438 a.c")
        .env("BYEOL_CC", compiler)
        .env("TMPDIR", folder.path())
        .current_dir(&folder)
        .spawn()
        .unwrap();
    let helper = read_id(&id);
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until(|| !is_alive(helper));
}

#[test]
fn the_computers_trouble_is_no_compile_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.c"), "int main(void) {}").unwrap();
    for (body, words) in [
        (
            "echo 'Main.c:1:10: fatal error: stdio.h: No such file' >&2; exit 1",
            "known to be right",
        ),
        (
            "grep -q puts Main.c && exit; echo 'ld: final link failed: No space left on device' >&2; exit 1",
            "no space left",
        ),
        ("kill -KILL $$", "killed the compiler"),
        ("touch Main.exe", "noexec"),
        (
            r"printf '#!/bin/sh\necho error while loading shared libraries: libx.so >&2; exit 127' > Main.exe; chmod +x Main.exe",
            "libx.so",
        ),
    ] {
        let compiler = script(
            folder.path(),
            "cc",
            &format!("[ \"$1\" = -v ] && exit; {body}"),
        );
        byeol("check 2438 a.c")
            .env("BYEOL_CC", compiler)
            .current_dir(&folder)
            .run()
            .refused(words);
    }
    byeol("check 2438 a.c")
        .env("PATH", folder.path().join("nothing"))
        .current_dir(&folder)
        .run()
        .refused("-- star.exe");
}

#[test]
fn any_number_of_jobs_gives_one_report_and_copies_are_built_once() {
    let folder = tempfile::tempdir().unwrap();
    let stairs = |last: u32| {
        format!(
            "read n; row=; i=0; while [ $i -lt $n ] && [ $i -lt {last} ]; do row=\"$row*\"; echo \"$row\"; i=$((i + 1)); done"
        )
    };
    for (name, last) in [("a.c", 100), ("b.c", 7), ("c.c", 100), ("d.c", 30)] {
        fs::write(folder.path().join(name), stairs(last)).unwrap();
    }
    let compiler = shell_compiler(folder.path());
    let report = |jobs: u32| {
        let mut found = byeol(&format!("check 2438 *.c --json --jobs {jobs}"))
            .env("BYEOL_CC", &compiler)
            .current_dir(&folder)
            .run()
            .json();
        for submission in found["submissions"].as_array_mut().unwrap() {
            for case in submission["cases"].as_array_mut().unwrap() {
                case.as_object_mut()
                    .unwrap()
                    .retain(|key, _| key == "n" || key == "verdict");
            }
        }
        found
    };
    let alone = report(1);
    assert_eq!(
        fs::read_to_string(folder.path().join("log")).unwrap().len(),
        3
    );
    let failed: Vec<_> = alone["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| &one["failed_n"])
        .collect();
    assert_eq!(failed, [&Value::Null, &8.into(), &Value::Null, &31.into()]);
    assert_eq!(report(5), alone);
}

#[test]
fn a_row_is_printed_before_the_next_file_has_finished() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.c"), "echo '*'").unwrap();
    fs::write(folder.path().join("b.c"), "sleep 1000").unwrap();
    let mut command = byeol("check 2438 -n 1 --time-limit 1000 a.c b.c");
    let mut child = command
        .env("BYEOL_CC", shell_compiler(folder.path()))
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let row = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(1)
        .unwrap()
        .unwrap();
    press_ctrl_c(&child);
    child.wait().unwrap();
    assert!(row.starts_with("a.c   AC"), "{row}");
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_cp949_are_shown_as_hangul() {
    use std::os::unix::ffi::OsStrExt;
    let (tools, class) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for name in ["김민수.c", "김민서.c"] {
        let name = encoding_rs::EUC_KR.encode(name).0;
        fs::write(
            class.path().join(std::ffi::OsStr::from_bytes(&name)),
            "echo '*'",
        )
        .unwrap();
    }
    let table = byeol("check 2438번 -n 1")
        .arg(class.path())
        .env("BYEOL_CC", shell_compiler(tools.path()))
        .run()
        .ok();
    assert!(
        table.contains("김민수.c") && table.contains("김민서.c"),
        "{table}"
    );
}
