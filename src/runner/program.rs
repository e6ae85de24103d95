//! From a source file or a command to something that can be run on an input.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use byeol_core::Figure;

use super::scratch::Scratch;
use super::supervise::{Bounds, supervise};
use super::toolchain::{BUILT_PROGRAM, JVM_STACKS, Step, Tool, Toolchain};
use super::{RunError, os};
use crate::encoding;
use crate::verdict::{Ending, Limits, Probe, Run, Stack, output_limit};

pub const MAX_SOURCE_BYTES: u64 = 32 << 20;
const BUILD_MEMORY_MIB: u64 = 2048;
const BUILD_OUTPUT_BYTES: usize = 16 << 20;

pub struct Program {
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// A source runs in the scratch folder; a command stays where the user is.
    runs_in_scratch: bool,
    limits: Limits,
    scratch: Scratch,
}

pub enum Build {
    Ready(Program),
    Failed(Run),
}

impl Program {
    pub fn command(
        name: &OsString,
        arguments: &[OsString],
        limits: Limits,
    ) -> Result<Program, RunError> {
        Ok(Program {
            executable: name.into(),
            arguments: arguments.to_vec(),
            runs_in_scratch: false,
            limits,
            scratch: Scratch::new().map_err(RunError::Scratch)?,
        })
    }

    pub fn build(source: &Path, toolchain: &Toolchain, limits: Limits) -> Result<Build, RunError> {
        let text = read_source(source)?;
        let scratch = Scratch::new().map_err(RunError::Scratch)?;
        scratch
            .write(&format!("Main.{}", toolchain.extensions[0]), &text)
            .map_err(RunError::Scratch)?;
        let (executable, arguments) = (
            executable_of(toolchain.run, &scratch)?,
            arguments_of(toolchain.run),
        );
        let program = Program {
            executable,
            arguments,
            runs_in_scratch: true,
            limits,
            scratch,
        };
        let Some(step) = toolchain.build else {
            return Ok(Build::Ready(program));
        };
        // Finding Python means starting it, and it checks the syntax as well as running.
        let variable = |(tool, _): Step| tool.map(|tool| tool.variable);
        let compiler = if variable(step) == variable(toolchain.run) {
            program.executable.clone()
        } else {
            executable_of(step, &program.scratch)?
        };
        let mut arguments = arguments_of(step);
        if toolchain.links_stack {
            arguments
                .extend(os::linker_flag_for_stack(limits.memory_kib * 1024).map(OsString::from));
        }
        let wall = Duration::from_secs(toolchain.build_seconds);
        // Compilers use several cores, so it is the clock that limits them.
        let limits = Limits {
            wall,
            ..Limits::new(wall * 16, BUILD_MEMORY_MIB)
        };
        let bounds = Bounds {
            limits,
            output_bytes: BUILD_OUTPUT_BYTES,
            is_solution: false,
        };
        let run = program.start(&compiler, &arguments, Stdio::null(), bounds)?;
        Ok(if run.ending == Ending::Exited(0) {
            Build::Ready(program)
        } else {
            Build::Failed(run)
        })
    }

    pub fn run(&self, figure: Figure) -> Result<Run, RunError> {
        self.run_with(&self.arguments, figure, self.limits)
    }

    /// None if it cannot be run, or if a small stack is wanted of a runtime that has no flag for it.
    pub fn probe(&self, probe: Probe) -> Option<Run> {
        let (mut arguments, mut limits) = (self.arguments.clone(), self.limits);
        match probe.stack {
            Stack::Usual => {}
            Stack::Small => {
                *arguments
                    .iter_mut()
                    .find(|argument| self.runs_in_scratch && *argument == JVM_STACKS.0)? =
                    JVM_STACKS.1.into()
            }
            Stack::Large => {
                limits = Limits::new(3 * limits.cpu, (3 * limits.memory_kib / 1024).max(768))
            }
        }
        self.run_with(&arguments, probe.figure, limits).ok()
    }

    fn run_with(
        &self,
        arguments: &[OsString],
        figure: Figure,
        limits: Limits,
    ) -> Result<Run, RunError> {
        // A file, as on the judge: it cannot block, and some solutions ask for its size.
        let input = self
            .scratch
            .write("input.txt", format!("{}\n", figure.n()).as_bytes());
        let input = input.and_then(File::open).map_err(RunError::Scratch)?;
        let bounds = Bounds {
            limits,
            output_bytes: output_limit(figure),
            is_solution: true,
        };
        self.start(&self.executable, arguments, input.into(), bounds)
    }

    fn start(
        &self,
        executable: &Path,
        arguments: &[OsString],
        input: Stdio,
        bounds: Bounds,
    ) -> Result<Run, RunError> {
        let folder = self.scratch.path();
        let mut command = Command::new(executable);
        // Unbuffered, an accepted solution that writes a character at a time gets 20 times slower.
        command
            .args(arguments)
            .stdin(input)
            .env_remove("PYTHONUNBUFFERED");
        if self.runs_in_scratch {
            // A compiler that is stopped leaves its own temporary files; these go with the folder.
            command
                .current_dir(folder)
                .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
            command
                .env("PYTHONUTF8", "1")
                .env("LC_MESSAGES", "C")
                .env_remove("RUST_BACKTRACE");
        }
        let mut run = supervise(command, bounds)
            .map_err(|error| RunError::CannotStart(executable.to_owned(), error))?;
        run.stderr = run
            .stderr
            .replace(&folder.join("").display().to_string(), "");
        Ok(run)
    }
}

/// As UTF-8 without a BOM, which is what the judge gets from a browser.
fn read_source(path: &Path) -> Result<Vec<u8>, RunError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| RunError::Unreadable(path.to_owned(), error))?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(RunError::SourceTooLarge(path.to_owned()));
    }
    let text = encoding::decode(&bytes);
    // Python obeys a `# coding:` line, so a file that has one must keep its bytes.
    let declares_encoding = encoding::evident(&bytes).is_none()
        && text.lines().take(2).any(|line| {
            line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
        });
    Ok(if declares_encoding {
        bytes
    } else {
        text.into_owned().into_bytes()
    })
}

fn executable_of((tool, _): Step, scratch: &Scratch) -> Result<PathBuf, RunError> {
    tool.map_or_else(|| Ok(scratch.path().join(BUILT_PROGRAM)), find)
}

fn arguments_of((_, arguments): Step) -> Vec<OsString> {
    arguments.split_whitespace().map(OsString::from).collect()
}

fn find(tool: &'static Tool) -> Result<PathBuf, RunError> {
    let on_path = |name: &std::ffi::OsStr| std::path::absolute(which::which(name).ok()?).ok();
    if let Some(named) = env::var_os(tool.variable).filter(|named| !named.is_empty()) {
        return on_path(&named).ok_or(RunError::NamedToolMissing(tool, named));
    }
    let mut found = tool.names.iter().filter_map(|name| on_path(name.as_ref()));
    match tool.locate {
        [] => found.next(),
        arguments => found.find_map(|launcher| real_path(launcher, arguments).ok().flatten()),
    }
    .ok_or(RunError::ToolMissing(tool))
}

fn real_path(launcher: PathBuf, arguments: &[&str]) -> io::Result<Option<PathBuf>> {
    let mut command = Command::new(&launcher);
    command.args(arguments).stdin(Stdio::null());
    let limits = Limits::new(Duration::from_secs(10), BUILD_MEMORY_MIB);
    let answer = supervise(
        command,
        Bounds {
            limits,
            output_bytes: BUILD_OUTPUT_BYTES,
            is_solution: false,
        },
    )?;
    let path = PathBuf::from(String::from_utf8_lossy(&answer.stdout).trim());
    Ok((answer.ending == Ending::Exited(0)).then(|| if path.is_file() { path } else { launcher }))
}
