//! Running the binary, for both suites.
#![allow(dead_code, reason = "each suite uses a part")]

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

pub const BYEOL: &str = env!("CARGO_BIN_EXE_byeol");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The binary with these blank-separated arguments, in English and without colour.
pub fn byeol(arguments: &str) -> Command {
    let mut command = Command::new(BYEOL);
    command
        .args(arguments.split_whitespace())
        .env("BYEOL_LANG", "en")
        .env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::null());
    command
}

pub trait Run {
    fn run(&mut self) -> Ran;
    fn run_with(&mut self, input: &[u8]) -> Ran;
}

impl Run for Command {
    fn run(&mut self) -> Ran {
        let output = self.output();
        Ran::of(output.unwrap_or_else(|error| panic!("cannot run {self:?}: {error}")))
    }

    fn run_with(&mut self, input: &[u8]) -> Ran {
        let mut child = self
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A program that refuses its input may stop reading it.
        let _ = child.stdin.take().unwrap().write_all(input);
        Ran::of(child.wait_with_output().unwrap())
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    fn of(output: Output) -> Self {
        Ran {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Status 2, nothing on stdout, and a cause and a way out on stderr that mention `words`.
    #[track_caller]
    pub fn refused(self, words: &str) {
        assert_eq!(
            (self.status, self.stdout.as_str()),
            (Some(2), ""),
            "{self:?}"
        );
        assert!(self.stderr.contains(words), "no {words:?} in {self:?}");
        assert!(
            self.stderr.contains("help: ") || self.stderr.contains("도움말: "),
            "{self:?}"
        );
    }
}

pub fn answer(id: u32, n: u64) -> String {
    let pattern = byeol_core::Pattern::from_id(id).unwrap();
    pattern.figure(n).unwrap().to_string()
}

pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[cfg(unix)]
pub fn press_ctrl_c(child: &std::process::Child) {
    assert!(send_signal(child.id() as i32, libc::SIGINT));
}

/// Only for a process that the test has started. False if it has gone.
#[cfg(unix)]
pub fn send_signal(id: i32, signal: i32) -> bool {
    // SAFETY: `kill` takes only integers.
    unsafe { libc::kill(id, signal) == 0 }
}

#[cfg(unix)]
pub fn is_alive(id: i32) -> bool {
    send_signal(id, 0)
}

/// The rows of a table in `tests`, without its heading.
pub fn table(path: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(Path::new(ROOT).join("tests").join(path)).unwrap();
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

/// A temporary folder with these texts, each under its path.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// One text of each of `mark`'s rows, with `-` for null.
pub fn column<'a>(students: &'a serde_json::Value, key: &str) -> Vec<&'a str> {
    let rows = students.as_array().unwrap().iter();
    rows.map(|row| row[key].as_str().unwrap_or("-")).collect()
}

/// A command on one row of `mistakes/expected.tsv`. A word in the file's name stands for a model's cases.
pub fn on_a_mistake(command: &str, row: &[String]) -> Ran {
    let (samples, folder) = (
        Path::new(ROOT).join("tests/mistakes"),
        tempfile::tempdir().unwrap(),
    );
    let (file, whitespace) = (&row[0], &row[1]);
    let name = file.split('-').next().unwrap();
    let (model, cases) = (
        samples.join(format!("{name}.model.py")),
        folder.path().join("cases"),
    );
    let mut problem = Path::new(name);
    if model.exists() {
        // Only these figures have mistakes that need two digits, or the whole alphabet, to show.
        let is_late = ["crown", "alphabet", "mirror"].contains(&name);
        let sizes = if is_late { "1-12" } else { "1-6" };
        byeol("cases --sizes")
            .arg(sizes)
            .arg(&model)
            .arg(&cases)
            .run();
        problem = &cases;
    }
    let mut command = byeol(&format!("{command} --json --whitespace {whitespace}"));
    command.arg(problem).arg(samples.join(file)).run()
}
