//! Carrying out a job's builds and runs.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use byeol_tutor::judge::{self, Job, Progress, Request, RunRequest, Source};
use byeol_tutor::languages::{BUILT_PROGRAM, Setting, Step, System, Tool};
use byeol_tutor::verdict::{Ending, Limits, Run, Stack};

use super::error::RunError;
use super::scratch::Scratch;
use super::supervise::{Bounds, supervise};

const BUILD_MEMORY_MIB: u64 = 2048;
const BUILD_OUTPUT_BYTES: usize = 16 << 20;
const SYSTEM: System = if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::MacOs
} else {
    System::Linux
};

/// `command` is the user's own, if the job runs one.
pub fn carry_out<T>(
    mut job: Job<T>,
    command: &[OsString],
    show: impl Fn(Progress),
) -> Result<T, RunError> {
    let mut programs = HashMap::new();
    if let [name, arguments @ ..] = command {
        let program = Program {
            executable: name.into(),
            arguments: arguments.to_vec(),
            runs_in_scratch: false,
            small_stack: None,
            scratch: Scratch::new().map_err(RunError::Scratch)?,
        };
        programs.insert(judge::Program::Command, program);
    }
    loop {
        if let Some(outcome) = job.advance() {
            return Ok(outcome);
        }
        show(job.progress());
        let (ticket, request) = job
            .take_request()
            .expect("a job that waits has asked for something");
        let run = match request {
            Request::Build { source, limits } => {
                let (program, build) = Program::build(&source, limits)?;
                programs.insert(judge::Program::Built(ticket), program);
                build
            }
            Request::Run(request) => programs[&request.program].run(&request)?,
        };
        job.tell(ticket, run);
    }
}

struct Program {
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// A source runs in the scratch folder; a command stays where the user is.
    runs_in_scratch: bool,
    small_stack: Option<(&'static str, &'static str)>,
    scratch: Scratch,
}

impl Program {
    fn build(source: &Source, limits: Limits) -> Result<(Program, Run), RunError> {
        let language = source.language;
        let recipe = (language.recipe)(&Setting {
            system: SYSTEM,
            stack_bytes: limits.memory_kib * 1024,
        });
        let scratch = Scratch::new().map_err(RunError::Scratch)?;
        scratch
            .write(&format!("Main.{}", language.extensions[0]), &source.bytes)
            .map_err(RunError::Scratch)?;
        let program = Program {
            executable: executable_of(&recipe.run, &scratch)?,
            arguments: arguments_of(&recipe.run),
            runs_in_scratch: true,
            small_stack: language.small_stack,
            scratch,
        };
        let Some(step) = &recipe.build else {
            return Ok((program, Run::default()));
        };
        let wall = Duration::from_secs(language.build_seconds);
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
        let compiler = executable_of(step, &program.scratch)?;
        let build = program.start(&compiler, &arguments_of(step), Stdio::null(), bounds)?;
        Ok((program, build))
    }

    fn run(&self, request: &RunRequest) -> Result<Run, RunError> {
        let mut arguments = self.arguments.clone();
        if let (Stack::Small, Some((usual, small))) = (request.stack, self.small_stack) {
            arguments
                .iter_mut()
                .filter(|argument| *argument == usual)
                .for_each(|argument| *argument = small.into());
        }
        // A file, as on the judge: it cannot block, and some solutions ask for its size.
        let input = self.scratch.write("input.txt", &request.input);
        let input = input.and_then(File::open).map_err(RunError::Scratch)?;
        let bounds = Bounds {
            limits: request.limits,
            output_bytes: request.output_limit,
            is_solution: true,
        };
        self.start(&self.executable, &arguments, input.into(), bounds)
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

fn executable_of(step: &Step, scratch: &Scratch) -> Result<PathBuf, RunError> {
    step.tool
        .map_or_else(|| Ok(scratch.path().join(BUILT_PROGRAM)), find)
}

fn arguments_of(step: &Step) -> Vec<OsString> {
    step.arguments.iter().map(OsString::from).collect()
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
