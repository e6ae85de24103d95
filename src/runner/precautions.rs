//! What is done about code that the user did not write: a student's, or the search for hints' own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::class::Homework;
use byeol_tutor::judge::Source;
use byeol_tutor::syntax::Reach;
use byeol_tutor::words::tr;

use super::confinement::Confinement;
use super::environment;
use super::private_paths::PrivatePaths;

/// What is done about one program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Care {
    /// It gets only the variables that toolchains need.
    pub hides_environment: bool,
    pub has_quota: bool,
    pub is_confined: bool,
}

pub struct Precautions {
    /// None where the system cannot confine.
    confinement: Option<Confinement>,
    is_for_a_class: bool,
    /// The user vouches for the sources as they were written.
    trusts_sources: bool,
    pub(super) private_paths: PrivatePaths,
}

impl Precautions {
    pub fn for_own_code() -> Self {
        Precautions {
            confinement: Confinement::hiding(&[]),
            is_for_a_class: false,
            trusts_sources: true,
            private_paths: PrivatePaths::default(),
        }
    }

    /// `teachers_own` are the places of the answers, the submissions and the results.
    pub fn for_a_class(homework: &Homework, teachers_own: &[&Path], trusts_sources: bool) -> Self {
        let own_folder = std::env::current_exe()
            .ok()
            .and_then(|byeol| Some(byeol.parent()?.to_owned()));
        let places = [
            own_folder,
            std::env::current_dir().ok(),
            std::env::home_dir(),
        ];
        let paths = (teachers_own.iter().map(PathBuf::from))
            .chain(places.into_iter().flatten())
            .chain([std::env::temp_dir()])
            .chain(environment::paths_passed_on());
        Precautions {
            confinement: Confinement::hiding(teachers_own),
            is_for_a_class: true,
            trusts_sources,
            private_paths: PrivatePaths::for_solutions_of(homework).with(paths),
        }
    }

    /// One line on what is left open to students' programs, if anything is.
    pub fn gap(&self, language: Language) -> Option<String> {
        match &self.confinement {
            Some(confinement) if !self.trusts_sources => (!confinement.closes_the_network).then(|| tr!(
                language,
                "this Linux has no seccomp filters, so students' programs are confined only in part, and can use the network",
                "이 Linux에는 seccomp 필터가 없어서 학생의 프로그램을 일부만 격리합니다. 네트워크는 막지 못합니다"
            )),
            None if !self.trusts_sources => Some(tr!(
                language,
                "nothing is confined on this system, so a source that may reach files, processes or the network is not run; that stops pranks and accidents, and is no sandbox",
                "이 시스템에서는 프로그램을 격리하지 못해서 파일, 프로세스, 네트워크에 접근할 수 있는 코드는 실행하지 않습니다. 장난이나 실수를 막는 정도이고 샌드박스는 아닙니다"
            )),
            _ => Some(tr!(
                language,
                "nothing is confined: students' programs can read and change your files",
                "학생의 프로그램을 격리하지 않고 실행합니다. 학생의 코드가 내 파일을 읽거나 바꿀 수 있습니다"
            )),
        }
    }

    /// Why a student's source must not be run, if it must not. The search for hints answers for
    /// its own sources.
    pub fn forbidding_reach(&self, source: &Source) -> Option<Reach> {
        let must_be_harmless =
            self.confinement.is_none() && !self.trusts_sources && !source.is_changed;
        must_be_harmless.then(|| source.reach()).flatten()
    }

    pub(super) fn care_for(&self, source: &Source) -> Care {
        let is_doubted = source.is_changed || !self.trusts_sources;
        let is_confined = is_doubted && self.confinement.is_some();
        let is_guarded = is_confined || self.is_for_a_class;
        Care {
            hides_environment: is_guarded,
            has_quota: is_guarded && is_doubted,
            is_confined,
        }
    }

    /// What a confined program may read, if its toolchain lies in these places.
    pub(super) fn readable(&self, toolchain: &[PathBuf]) -> Vec<OsString> {
        let confinement = self.confinement.as_ref();
        confinement.map_or_else(Vec::new, |confinement| confinement.readable(toolchain))
    }
}
