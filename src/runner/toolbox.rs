//! Building and running with this computer's tools, and telling its trouble from a solution's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use byeol_tutor::error::{Error, Result};
use byeol_tutor::judge::{RunRequest, Source};
use byeol_tutor::languages::{Purpose, SourceLanguage, names_a_place};
use byeol_tutor::verdict::{Crash, Ending, Limits, Run};

use super::confinement::Confinement;
use super::error::RunError;
use super::link::Link;
use super::program::Program;
use super::tools::Toolchain;

const DISK_IS_FULL: &[&str] = &[
    "No space left on device",
    "no space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
];
/// Windows's status codes for a DLL that is missing, lacks a function, or is of the wrong kind.
const BAD_DLL: &[u32] = &[0xC000_0135, 0xC000_0139, 0xC000_007B];

/// What has been found out about each language, by its name. Threads take turns, so that it is
/// found out once.
pub struct Toolbox {
    confinement: Option<Confinement>,
    installed: Mutex<HashMap<&'static str, Arc<Toolchain>>>,
    working: Mutex<HashMap<&'static str, Option<Error>>>,
}

impl Toolbox {
    pub fn new(confinement: Option<Confinement>) -> Self {
        Toolbox {
            confinement,
            installed: Mutex::default(),
            working: Mutex::default(),
        }
    }

    pub fn build(
        &self,
        source: &Source,
        limits: Limits,
        link: &mut Link,
    ) -> Result<(Program, Run)> {
        let language = source.language;
        let tools = self.toolchain(source, link)?;
        let (mut program, mut build) = Program::build(source, &tools, limits, link)?;
        if source.purpose != Purpose::Judge {
            return Ok((program, build));
        }
        if matches!(build.ending, Ending::Stopped(_)) && language.fills_a_cache {
            self.check_that_it_works(language, link)?;
            (program, build) = Program::build(source, &tools, limits, link)?;
        }
        if !build.succeeded() {
            let report = report_of(&build);
            if is_disk_full(&report) {
                return Err(RunError::Scratch(std::io::ErrorKind::StorageFull.into()).into());
            }
            if (language.is_beyond_the_compiler)(&report) {
                return Err(RunError::BeyondTheCompiler(language.build_error(&report)).into());
            }
            self.check_that_it_works(language, link)?;
        }
        Ok((program, build))
    }

    pub fn run(&self, program: &Program, request: &RunRequest, link: &mut Link) -> Result<Run> {
        let run = program.run(request, link)?;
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
        let may_not_have_started = matches!(
            run.ending,
            Ending::Exited(1..) | Ending::Crashed(Crash::Other(_))
        ) && !names_a_place(&run.stderr);
        if let Some(language) = program.language.filter(|_| may_not_have_started) {
            self.check_that_it_works(language, link)?;
        }
        Ok(run)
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
                Toolchain::find(source, self.confinement.as_ref(), link)?.into(),
            );
        }
        Ok(Arc::clone(&installed[language.name]))
    }

    /// Builds and runs a program that is known to be right.
    fn check_that_it_works(
        &self,
        language: &'static SourceLanguage,
        link: &mut Link,
    ) -> Result<()> {
        let mut working = self.working.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = working.get(language.name) {
            return known.clone().map_or(Ok(()), Err);
        }
        let control = Source::new(language, language.control.as_bytes());
        let run = Program::try_control(&control, &*self.toolchain(&control, link)?, link)?;
        let report = report_of(&run);
        let trouble = (!run.succeeded()).then(|| match is_disk_full(&report) {
            true => RunError::Scratch(std::io::ErrorKind::StorageFull.into()).into(),
            false => RunError::Broken {
                language,
                ending: run.ending,
                report: language.build_error(&report),
            }
            .into(),
        });
        working.insert(language.name, trouble.clone());
        trouble.map_or(Ok(()), Err)
    }
}

fn report_of(run: &Run) -> String {
    format!("{}\n{}", run.stderr, String::from_utf8_lossy(&run.stdout))
}

/// A line that quotes the source has a bar in its margin, and proves nothing.
fn is_disk_full(report: &str) -> bool {
    report
        .lines()
        .any(|line| !line.contains(" | ") && DISK_IS_FULL.iter().any(|sign| line.contains(sign)))
}
