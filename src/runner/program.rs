//! A source or a command in its temporary folder, ready to be run on an input.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use byeol_tutor::encoding::decode_unmarked;
use byeol_tutor::judge::{RunRequest, Source};
use byeol_tutor::languages::{BUILT_PROGRAM, HIDDEN, Setting, Step, System};
use byeol_tutor::verdict::{Limits, Run, Stack};

use super::confinement::Access;
use super::environment::Environment;
use super::error::RunError;
use super::link::Link;
use super::order::{Bounds, Order, Restraint};
use super::precautions::Care;
use super::private_paths::spellings;
use super::scratch::Scratch;
use super::tools::Toolchain;

const BUILD_MEMORY_MIB: u64 = 2048;
const BUILD_OUTPUT_BYTES: usize = 16 << 20;
const SYSTEM: System = if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::MacOs
} else {
    System::Linux
};

/// What a program was built from, and with.
#[derive(Clone)]
pub struct Origin {
    pub source: Source,
    pub toolchain: Arc<Toolchain>,
    pub care: Care,
}

pub struct Program {
    /// None for a command, which stays where the user is.
    pub origin: Option<Origin>,
    executable: PathBuf,
    arguments: Vec<OsString>,
    scratch: Scratch,
    /// It has been seen to fail with nothing denied, so it need not be traced again.
    fails_by_itself: AtomicBool,
}

/// One start of a compiler or of the solution.
struct Launch<'a> {
    executable: &'a Path,
    arguments: Vec<OsString>,
    /// A compiler has none.
    input: Option<&'a [u8]>,
    limits: Limits,
    output_bytes: usize,
    /// For a run whose input is held back.
    patience: Option<Duration>,
    is_traced: bool,
}

impl Program {
    pub fn command(name: &OsString, arguments: &[OsString]) -> Result<Program, RunError> {
        Ok(Program {
            origin: None,
            executable: name.into(),
            arguments: arguments.to_vec(),
            scratch: Scratch::new().map_err(RunError::Scratch)?,
            fails_by_itself: false.into(),
        })
    }

    /// `limits` are those that the program will run under.
    pub fn build(
        origin: &Origin,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run), RunError> {
        Program::build_within(origin.source.language.build_seconds, origin, limits, link)
    }

    /// The build of a language's control program if that fails, and else its run.
    pub fn try_control(origin: &Origin, link: &mut Link) -> Result<Run, RunError> {
        let limits = Limits::new(Duration::from_secs(10), 1024);
        let seconds = 10 * origin.source.language.build_seconds;
        let (program, build) = Program::build_within(seconds, origin, limits, link)?;
        if !build.succeeded() {
            return Ok(build);
        }
        let launch = Launch {
            executable: &program.executable,
            arguments: program.arguments.clone(),
            input: Some(&[]),
            limits,
            output_bytes: BUILD_OUTPUT_BYTES,
            patience: None,
            is_traced: false,
        };
        Ok(program.start_in_a_new_folder(origin, launch, None, link)?.0)
    }

    fn build_within(
        seconds: u64,
        origin: &Origin,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run), RunError> {
        let (source, tools) = (&origin.source, &origin.toolchain.tools);
        let introductions: Vec<_> = tools.iter().map(|tool| tool.introduction.clone()).collect();
        let recipe = (source.language.recipe)(&Setting {
            source: &source.bytes,
            purpose: source.purpose,
            classroom: source.classroom,
            system: SYSTEM,
            introductions: &introductions,
            stack_bytes: limits.memory_kib * 1024,
        });
        let scratch = Scratch::new().map_err(RunError::Scratch)?;
        for (path, content) in &recipe.files {
            scratch.write(path, content).map_err(RunError::Scratch)?;
        }
        let folder = scratch.solution();
        let executable = |step: &Step| {
            step.tool
                .map_or(folder.join(BUILT_PROGRAM), |tool| tools[tool].path.clone())
        };
        let arguments = |step: &Step| step.arguments.iter().map(OsString::from).collect();
        let program = Program {
            origin: Some(origin.clone()),
            executable: executable(&recipe.run),
            arguments: arguments(&recipe.run),
            scratch,
            fails_by_itself: false.into(),
        };
        let Some(step) = &recipe.build else {
            return Ok((program, Run::default()));
        };
        let time = Duration::from_secs(seconds);
        let launch = Launch {
            executable: &executable(step),
            arguments: arguments(step),
            input: None,
            limits: Limits {
                clock: time,
                ..Limits::new(time, BUILD_MEMORY_MIB)
            },
            output_bytes: BUILD_OUTPUT_BYTES,
            patience: None,
            is_traced: false,
        };
        let (mut build, _) =
            program.start(origin, launch, &folder, program.scratch.root(), link)?;
        // Some compilers report on standard output.
        let report = decode_unmarked(&build.stdout);
        build.stdout = program
            .in_the_learners_terms(origin, &report, &folder)
            .into_bytes();
        Ok((program, build))
    }

    pub fn run(
        &self,
        request: &RunRequest,
        link: &mut Link,
    ) -> Result<(Run, Option<Restraint>), RunError> {
        self.run_as_asked(request, false, link)
    }

    /// Runs it again, to see whether it is denied something. Interpreters are denied things as
    /// they start, and report their own errors, so only a built program is traced.
    pub fn is_denied_something(
        &self,
        request: &RunRequest,
        link: &mut Link,
    ) -> Result<bool, RunError> {
        let is_built = self.executable.starts_with(self.scratch.root());
        if !is_built || self.fails_by_itself.load(Ordering::Relaxed) {
            return Ok(false);
        }
        let (_, restraint) = self.run_as_asked(request, true, link)?;
        let is_denied = restraint == Some(Restraint::Denial);
        self.fails_by_itself.fetch_or(!is_denied, Ordering::Relaxed);
        Ok(is_denied)
    }

    fn run_as_asked(
        &self,
        request: &RunRequest,
        is_traced: bool,
        link: &mut Link,
    ) -> Result<(Run, Option<Restraint>), RunError> {
        let given = request.hold.map_or(request.input.len(), |hold| hold.from);
        let input = &request.input[..given];
        let mut launch = Launch {
            executable: &self.executable,
            arguments: self.arguments.clone(),
            input: Some(input),
            patience: request.hold.map(|hold| hold.patience),
            limits: request.limits,
            output_bytes: request.output_limit,
            is_traced,
        };
        let Some(origin) = &self.origin else {
            return link.run(self.order(launch), input);
        };
        if let (Stack::Small, Some((usual, small))) =
            (request.stack, origin.source.language.small_stack)
        {
            let stacks = launch
                .arguments
                .iter_mut()
                .filter(|argument| *argument == usual);
            stacks.for_each(|argument| *argument = small.into());
        }
        let input_file = request.input_file.as_deref();
        let input_file = input_file.map(|name| (name, &request.input[..]));
        self.start_in_a_new_folder(origin, launch, input_file, link)
    }

    /// So that a run meets nothing that another has written, whether before it or beside it.
    fn start_in_a_new_folder(
        &self,
        origin: &Origin,
        launch: Launch,
        file: Option<(&str, &[u8])>,
        link: &mut Link,
    ) -> Result<(Run, Option<Restraint>), RunError> {
        let folder = self
            .scratch
            .folder_for_a_run(file)
            .map_err(RunError::Scratch)?;
        let (mut run, restraint) =
            self.start(origin, launch, folder.path(), folder.path(), link)?;
        origin
            .toolchain
            .private_paths
            .hide_in_output(&mut run.stdout);
        Ok((run, restraint))
    }

    /// It works in `folder`, and has `writable` for its temporary files.
    fn start(
        &self,
        origin: &Origin,
        launch: Launch,
        folder: &Path,
        writable: &Path,
        link: &mut Link,
    ) -> Result<(Run, Option<Restraint>), RunError> {
        let (
            Origin {
                toolchain, care, ..
            },
            root,
        ) = (origin, self.scratch.root());
        let input = launch.input.unwrap_or_default();
        let of_tools = toolchain
            .tools
            .iter()
            .flat_map(|tool| tool.environment.clone());
        let mut order = Order {
            folder: Some(folder.into()),
            environment: Environment::of_a_source(care.hides_environment)
                .with_temporary_folder(writable)
                .with(of_tools),
            ..self.order(launch)
        };
        if order.patience.is_some() {
            order.environment = order.environment.unbuffered();
        }
        order.bounds.has_quota = care.has_quota;
        if care.is_confined {
            order.access = Some(Access::new(&toolchain.readable, root, writable));
            order.environment = order.environment.with_own_cache(&writable.join("cache"));
        }
        let (mut run, restraint) = link.run(order, input).map_err(|error| match error {
            RunError::CannotStart(path, error)
                if path.starts_with(root) && error.kind() == ErrorKind::PermissionDenied =>
            {
                RunError::ScratchForbidsPrograms
            }
            error => error,
        })?;
        if restraint.is_none() {
            self.scratch
                .check_for_room(input.len())
                .map_err(RunError::Scratch)?;
        }
        run.stderr = self.in_the_learners_terms(origin, &run.stderr, folder);
        Ok((run, restraint))
    }

    /// As for a command: in the user's folder, and with the user's rights.
    fn order(&self, launch: Launch) -> Order {
        Order {
            executable: launch.executable.into(),
            arguments: launch.arguments,
            folder: None,
            input_folder: launch.input.map(|_| self.scratch.root().into()),
            patience: launch.patience,
            environment: Environment::of_a_command(),
            access: None,
            is_traced: launch.is_traced,
            bounds: Bounds {
                limits: launch.limits,
                output_bytes: launch.output_bytes,
                is_solution: launch.input.is_some(),
                has_quota: false,
            },
        }
    }

    /// A report without the temporary folders, the private ones, and what a recipe added to names.
    fn in_the_learners_terms(&self, origin: &Origin, report: &str, folder: &Path) -> String {
        let mut report = report.replace(HIDDEN, "");
        if report.is_empty() {
            return report;
        }
        for folder in [folder, &self.scratch.solution()] {
            for form in folder.canonicalize().into_iter().chain([folder.to_owned()]) {
                let [plain, ..] = spellings(&form);
                report = report.replace(&(plain + MAIN_SEPARATOR_STR), "");
            }
        }
        origin.toolchain.private_paths.hidden_in_report(&report)
    }
}
