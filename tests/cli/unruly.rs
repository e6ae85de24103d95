//! Solutions that misbehave, written for the shell that every Unix has.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::*;

fn checking(flags: &str, script: &str) -> Command {
    let mut command = byeol(&format!("check 2438 -n 2 --json {flags} -- sh -c"));
    command.arg(script);
    command
}

fn is_alive(id: &str) -> bool {
    crate::support::is_alive(id.trim().parse().unwrap())
}

#[test]
fn each_ends_with_the_right_verdict() {
    let quick = "--time-limit 0.2";
    for (flags, script, verdict, code) in [
        ("", "yes", "OLE", Some("endless-output")),
        (quick, "while :; do :; done", "TLE", Some("time-limit")),
        (
            quick,
            "echo '*'; while :; do :; done",
            "TLE",
            Some("slow-output"),
        ),
        (quick, "echo '#'; sleep 100", "TLE", Some("time-limit")),
        (quick, "yes >&2", "TLE", Some("time-limit")),
        (
            "--memory-limit 30 --time-limit 20",
            "x=x; while :; do x=$x$x; done",
            "MLE",
            Some("oversized-array"),
        ),
        ("", "echo '*'; echo '**'; exit 3", "RE", Some("crash")),
        ("", "kill -SEGV $$", "RE", Some("crash")),
        ("", "kill -KILL $$", "RE", Some("crash")),
        ("", "true", "WA", Some("no-output")),
        (
            "",
            "head -c 5000000 /dev/zero >&2; echo '*'; echo '**'",
            "AC",
            None,
        ),
        ("", "sleep 100 & echo '*'; echo '**'", "AC", None),
        ("", "echo \"*$PYTHONUNBUFFERED\"; echo '**'", "AC", None),
    ] {
        let found = checking(flags, script)
            .env("PYTHONUNBUFFERED", "1")
            .run()
            .json()["submissions"][0]
            .take();
        assert_eq!(
            (
                found["verdict"].as_str(),
                found["findings"][0]["code"].as_str()
            ),
            (Some(verdict), code),
            "{script}"
        );
    }
}

#[test]
fn a_run_that_is_killed_once_gets_another() {
    let folder = tempfile::tempdir().unwrap();
    let script = "[ -e killed ] || { : > killed; kill -KILL $$; }; echo '*'; echo '**'";
    checking("--jobs 1", script).current_dir(&folder).run().ok();
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_process_group_is_ended_too() {
    let folder = tempfile::tempdir().unwrap();
    let script = "setsid sh -c 'echo $$ > pid; exec sleep 100' & until [ -s pid ]; do sleep 0.01; done; echo '*'; echo '**'";
    checking("", script).current_dir(&folder).run().ok();
    assert!(!is_alive(
        &fs::read_to_string(folder.path().join("pid")).unwrap()
    ));
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let pid = || fs::read_to_string(folder.path().join("pid")).unwrap_or_default();
    let mut command = checking("--time-limit 100", "sleep 100 & echo $! > pid; wait");
    let child = command
        .current_dir(&folder)
        .env("TMPDIR", temporary.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| pid().ends_with('\n'));
    assert_eq!(names_in(temporary.path()).len(), 1);
    press_ctrl_c(&child);
    assert!(child.wait_with_output().unwrap().stdout.is_empty());
    wait_until(|| !is_alive(&pid()));
    assert!(names_in(temporary.path()).is_empty());
}

#[test]
fn memory_is_the_solutions_own_even_after_a_large_output() {
    // The next to last case makes byeol hold 9 MB, which the last must not be charged for.
    let script = "read n; [ $n != 1536 ] || head -c 9000000 /dev/zero";
    let found = byeol("check 2448 --all --json --memory-limit 8 -- sh -c")
        .arg(script)
        .run()
        .json();
    let verdicts: Vec<&Value> = found["submissions"][0]["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| &case["verdict"])
        .collect();
    assert_eq!(verdicts, ["WA"; 11]);
}
