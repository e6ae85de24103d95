//! The most memory that byeol itself takes, without the programs that it starts.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

/// GNU time would report the compilers and the solutions, so `/proc` is watched instead.
pub fn own_peak_mib(arguments: &str, status: i32) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_byeol"));
    let mut child = command
        .args(arguments.split(' '))
        .stdout(Stdio::null())
        .spawn()
        .expect("byeol");
    let peak_kib = |id: u32| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.trim_end_matches("kB").trim().parse::<f64>().ok()
    };
    let mut peak = 0.0;
    while let Some(kib) = peak_kib(child.id()) {
        peak = kib / 1024.0;
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(child.wait().expect("its status").code(), Some(status));
    peak
}
