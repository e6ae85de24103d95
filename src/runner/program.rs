//! A source or a command in its temporary folder, ready to be run on an input.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use byeol_tutor::encoding::decode_unmarked;
use byeol_tutor::judge::{RunRequest, Source};
use byeol_tutor::languages::{BUILT_PROGRAM, HIDDEN, Setting, SourceLanguage, Step, System};
use byeol_tutor::verdict::{Limits, Run, Stack};

use super::confinement::Access;
use super::error::RunError;
use super::link::Link;
use super::order::{Bounds, Order};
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

/// They change what a program prints, or how fast: unbuffered, an accepted solution that writes a
/// character at a time gets 20 times slower.
const ALWAYS_REMOVED: &[&str] = &["PYTHONUNBUFFERED", "FORCE_COLOR", "CLICOLOR_FORCE"];
/// They bring in options or packages that the judge does not have.
const REMOVED_FOR_SOURCES: &[&str] = &[
    "RUST_BACKTRACE",
    "NODE_OPTIONS",
    "NODE_PATH",
    "NODE_EXTRA_CA_CERTS",
    "CLASSPATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "LC_ALL",
    "LANGUAGE",
];
/// Reports are read in English, and without colours.
const SET_FOR_SOURCES: &[(&str, &str)] =
    &[("LC_MESSAGES", "C"), ("VSLANG", "1033"), ("NO_COLOR", "1")];

pub struct Program {
    /// None for a command, which stays where the user is.
    pub language: Option<&'static SourceLanguage>,
    executable: PathBuf,
    arguments: Vec<OsString>,
    tool_environment: Vec<(OsString, OsString)>,
    access: Option<Access>,
    scratch: Scratch,
}

impl Program {
    pub fn command(name: &OsString, arguments: &[OsString]) -> Result<Program, RunError> {
        Ok(Program {
            language: None,
            executable: name.into(),
            arguments: arguments.to_vec(),
            tool_environment: Vec::new(),
            access: None,
            scratch: Scratch::new().map_err(RunError::Scratch)?,
        })
    }

    /// `limits` are those that the program will run under.
    pub fn build(
        source: &Source,
        toolchain: &Toolchain,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run), RunError> {
        Program::build_within(
            source.language.build_seconds,
            source,
            toolchain,
            limits,
            link,
        )
    }

    /// The build of a language's control program if that fails, and else its run.
    pub fn try_control(
        source: &Source,
        toolchain: &Toolchain,
        link: &mut Link,
    ) -> Result<Run, RunError> {
        let limits = Limits::new(Duration::from_secs(10), 1024);
        let (program, build) = Program::build_within(
            10 * source.language.build_seconds,
            source,
            toolchain,
            limits,
            link,
        )?;
        let bounds = Bounds {
            limits,
            output_bytes: BUILD_OUTPUT_BYTES,
            is_solution: true,
        };
        match build.succeeded() {
            true => program.start(
                &program.executable,
                program.arguments.clone(),
                Some(&[]),
                bounds,
                link,
            ),
            false => Ok(build),
        }
    }

    fn build_within(
        seconds: u64,
        source: &Source,
        toolchain: &Toolchain,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run), RunError> {
        let tools = &toolchain.tools;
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
        let built = scratch.solution().join(BUILT_PROGRAM);
        let executable = |step: &Step| {
            step.tool
                .map_or(built.clone(), |tool| tools[tool].path.clone())
        };
        let arguments = |step: &Step| step.arguments.iter().map(OsString::from).collect();
        let program = Program {
            language: Some(source.language),
            executable: executable(&recipe.run),
            arguments: arguments(&recipe.run),
            tool_environment: tools
                .iter()
                .flat_map(|tool| tool.environment.clone())
                .collect(),
            access: toolchain
                .readable
                .as_ref()
                .map(|readable| Access::new(readable, scratch.root())),
            scratch,
        };
        let Some(step) = &recipe.build else {
            return Ok((program, Run::default()));
        };
        let time = Duration::from_secs(seconds);
        let limits = Limits {
            clock: time,
            ..Limits::new(time, BUILD_MEMORY_MIB)
        };
        let bounds = Bounds {
            limits,
            output_bytes: BUILD_OUTPUT_BYTES,
            is_solution: false,
        };
        let mut build = program.start(&executable(step), arguments(step), None, bounds, link)?;
        // Some compilers report on standard output.
        build.stdout = program
            .in_the_learners_terms(&decode_unmarked(&build.stdout))
            .into_bytes();
        Ok((program, build))
    }

    pub fn run(&self, request: &RunRequest, link: &mut Link) -> Result<Run, RunError> {
        let mut arguments = self.arguments.clone();
        if let (Stack::Small, Some((usual, small))) = (
            request.stack,
            self.language.and_then(|language| language.small_stack),
        ) {
            arguments
                .iter_mut()
                .filter(|argument| *argument == usual)
                .for_each(|argument| *argument = small.into());
        }
        let input_file = request
            .input_file
            .as_ref()
            .map(|name| self.scratch.write(name, &request.input));
        let input_file = input_file.transpose().map_err(RunError::Scratch)?;
        let bounds = Bounds {
            limits: request.limits,
            output_bytes: request.output_limit,
            is_solution: true,
        };
        let run = self.start(
            &self.executable,
            arguments,
            Some(&request.input),
            bounds,
            link,
        );
        input_file
            .map(std::fs::remove_file)
            .transpose()
            .map_err(RunError::Scratch)?;
        run
    }

    fn start(
        &self,
        executable: &Path,
        arguments: Vec<OsString>,
        input: Option<&[u8]>,
        bounds: Bounds,
        link: &mut Link,
    ) -> Result<Run, RunError> {
        let order = Order {
            executable: executable.into(),
            arguments,
            folder: self.language.map(|_| self.scratch.solution().into()),
            input_folder: input.map(|_| self.scratch.root().into()),
            environment: self.environment(),
            access: self.access.clone(),
            bounds,
        };
        match link.run(order, input.unwrap_or_default()) {
            Ok(run) => Ok(Run {
                stderr: self.in_the_learners_terms(&run.stderr),
                ..run
            }),
            Err(RunError::CannotStart(path, error))
                if path.starts_with(self.scratch.root())
                    && error.kind() == ErrorKind::PermissionDenied =>
            {
                Err(RunError::ScratchForbidsPrograms)
            }
            Err(error) => Err(error),
        }
    }

    fn environment(&self) -> Vec<(OsString, Option<OsString>)> {
        let removed = |names: &'static [&str]| names.iter().map(|name| (name.into(), None));
        let mut changes: Vec<_> = removed(ALWAYS_REMOVED).collect();
        if self.language.is_some() {
            changes.extend(removed(REMOVED_FOR_SOURCES));
            changes.extend(
                SET_FOR_SOURCES
                    .iter()
                    .map(|&(name, value)| (name.into(), Some(value.into()))),
            );
            // A compiler that is stopped leaves its own temporary files; these go with the folder.
            changes.extend(
                ["TMPDIR", "TMP", "TEMP"]
                    .map(|name| (name.into(), Some(self.scratch.root().into()))),
            );
            changes.extend(
                self.tool_environment
                    .iter()
                    .map(|(name, value)| (name.clone(), Some(value.clone()))),
            );
        }
        // A cache that students shared would hold a classmate's program.
        if self.access.is_some() {
            changes.extend(
                ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "GOCACHE"]
                    .map(|name| (name.into(), Some(self.scratch.root().join("cache").into()))),
            );
        }
        changes
    }

    /// A report without the temporary folder, and without what a recipe added to names.
    fn in_the_learners_terms(&self, report: &str) -> String {
        let folder = self.scratch.solution();
        let spellings = [folder.canonicalize().unwrap_or_default(), folder]
            .map(|folder| folder.join("").display().to_string());
        // Windows marks a resolved path in a way that programs do not repeat.
        let spellings = spellings
            .iter()
            .map(|folder| folder.trim_start_matches(r"\\?\"))
            .filter(|folder| !folder.is_empty());
        spellings.fold(report.replace(HIDDEN, ""), |report, folder| {
            report.replace(folder, "")
        })
    }
}
