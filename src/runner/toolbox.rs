//! Building and running with this computer's tools, and telling its trouble from a solution's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use byeol_tutor::error::{Error, Result};
use byeol_tutor::judge::{RunRequest, Source};
use byeol_tutor::languages::{Cause, Purpose, ToolReport};
use byeol_tutor::verdict::{Crash, Ending, Limits, Run};

use super::error::RunError;
use super::last_words::ended_by;
use super::link::Link;
use super::order::Restraint;
use super::precautions::{Care, Precautions};
use super::program::{Origin, Program};
use super::refusal::Refusal;
use super::tools::Toolchain;

/// `SIGKILL` and `SIGTERM`, as from a system that is short of memory.
const KILLED: [Ending; 2] = [
    Ending::Crashed(Crash::Other(9)),
    Ending::Crashed(Crash::Other(15)),
];
/// Windows's status codes for a DLL that is missing, lacks a function, or is of the wrong kind.
const BAD_DLL: &[u32] = &[0xC000_0135, 0xC000_0139, 0xC000_007B];

/// What has been found out about each language, by its name. Threads take turns, so that it is
/// found out once.
pub struct Toolbox {
    pub precautions: Precautions,
    installed: Mutex<HashMap<&'static str, Arc<Toolchain>>>,
    working: Mutex<HashMap<(&'static str, Care), Option<Error>>>,
}

impl Toolbox {
    pub fn new(precautions: Precautions) -> Self {
        Toolbox {
            precautions,
            installed: Mutex::default(),
            working: Mutex::default(),
        }
    }

    /// A source that must not be run may still be shown not to compile.
    pub fn build(
        &self,
        source: &Source,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run)> {
        let Some(reach) = self.precautions.forbidding_reach(source) else {
            return self.build_anyway(source, limits, link);
        };
        if reach.is_safe_to_build {
            let (program, build) = self.build_anyway(source, limits, link)?;
            if !build.succeeded() {
                return Ok((program, build));
            }
        }
        Err(Refusal::Reaches(reach).into())
    }

    fn build_anyway(
        &self,
        source: &Source,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run)> {
        let language = source.language;
        let origin = Origin {
            source: source.clone(),
            toolchain: self.toolchain(source, link)?,
            care: self.precautions.care_for(source),
        };
        let (mut program, mut build) = Program::build(&origin, limits, link)?;
        if source.purpose != Purpose::Judge {
            // A trial may well not compile, but then the compiler says where.
            if !build.succeeded() && !language.read(&build.report()).points_at_the_source() {
                self.check_that_it_works(&origin, link)?;
            }
            return Ok((program, build));
        }
        if matches!(build.ending, Ending::Stopped(_)) && language.fills_a_cache {
            self.check_that_it_works(&origin, link)?;
            (program, build) = Program::build(&origin, limits, link)?;
        }
        if KILLED.contains(&build.ending) {
            return Err(RunError::CompilerKilled.into());
        }
        if !build.succeeded() {
            let report = language.read(&build.report());
            if report.has(Cause::DiskIsFull) {
                return Err(RunError::disk_is_full().into());
            }
            if report.has(Cause::OnlyThisCompilerRefuses) {
                return Err(RunError::OnlyThisCompilerRefuses(report.build_error().quoted).into());
            }
            self.check_that_it_works(&origin, link)?;
        }
        Ok((program, build))
    }

    pub fn run(&self, program: &Program, request: &RunRequest, link: &mut Link) -> Result<Run> {
        let (mut run, mut restraint) = program.run(request, link)?;
        // Only a program that kills itself is killed again.
        if KILLED.contains(&run.ending) && restraint.is_none() {
            (run, restraint) = program.run(request, link)?;
        }
        let lacks_a_library = match run.ending {
            Ending::Crashed(Crash::Other(code)) => BAD_DLL.contains(&code),
            Ending::Exited(127) => run.stderr.contains("error while loading shared libraries"),
            _ => false,
        };
        if lacks_a_library {
            return Err(
                RunError::MissingLibrary(run.stderr.lines().next().map(String::from)).into(),
            );
        }
        let Some(origin) = &program.origin else {
            return Ok(run);
        };
        let report = origin.source.language.read(&run.stderr);
        if ended_by(Cause::DiskIsFull, run.ending, &report).is_some() {
            return Err(RunError::disk_is_full().into());
        }
        let may_not_have_started = matches!(
            run.ending,
            Ending::Exited(1..) | Ending::Crashed(Crash::Other(_))
        ) && !report.points_at_the_source();
        if may_not_have_started {
            self.check_that_it_works(origin, link)?;
        }
        // To the search for hints, a change that is refused something is one more that fails.
        if origin.source.is_changed {
            return Ok(run);
        }
        let refusal = match (restraint, ended_by(Cause::Denied, run.ending, &report)) {
            (Some(restraint), _) => Refusal::Restrained(restraint),
            _ if !origin.care.is_confined => return Ok(run),
            (None, Some(line)) => Refusal::Denied(line.to_owned()),
            _ if may_follow_a_denial(&run, &report)
                && program.is_denied_something(request, link)? =>
            {
                Refusal::Restrained(Restraint::Denial)
            }
            _ => return Ok(run),
        };
        Err(refusal.into())
    }

    fn toolchain(&self, source: &Source, link: &mut Link) -> Result<Arc<Toolchain>> {
        let language = source.language;
        let mut installed = self
            .installed
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if !installed.contains_key(language.name) {
            installed.insert(
                language.name,
                Toolchain::find(source, &self.precautions, link)?.into(),
            );
        }
        Ok(Arc::clone(&installed[language.name]))
    }

    /// Builds and runs a program that is known to be right, in the same way as `like`.
    fn check_that_it_works(&self, like: &Origin, link: &mut Link) -> Result<()> {
        let (language, care) = (like.source.language, like.care);
        let mut working = self.working.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = working.get(&(language.name, care)) {
            return known.clone().map_or(Ok(()), Err);
        }
        let mut try_control = |care| {
            let control = Origin {
                source: Source::new(language, language.control.as_bytes()),
                toolchain: Arc::clone(&like.toolchain),
                care,
            };
            Program::try_control(&control, link)
        };
        let run = try_control(care)?;
        let report = language.read(&run.report());
        let trouble = if run.succeeded() {
            None
        } else if report.has(Cause::DiskIsFull) {
            // There may be room again for the next solution.
            return Err(RunError::disk_is_full().into());
        } else if care.is_confined && try_control(Care::default())?.succeeded() {
            Some(RunError::BrokenWhenConfined(
                language,
                report.build_error().quoted,
            ))
        } else {
            Some(RunError::Broken {
                language,
                ending: run.ending,
                report: report.build_error().quoted,
            })
        };
        let trouble = trouble.map(Error::from);
        working.insert((language.name, care), trouble.clone());
        trouble.map_or(Ok(()), Err)
    }
}

/// When `fopen` fails, a program uses the null pointer, or gives up.
fn may_follow_a_denial(run: &Run, report: &ToolReport) -> bool {
    matches!(
        run.ending,
        Ending::Crashed(Crash::BadAddress) | Ending::Exited(1..)
    ) && !report.points_at_the_source()
}
