//! A cause that was found, in both languages.

use byeol_core::Language;

use super::code::Code;
use super::evidence::{FailedBuild, FailedRun, Picture};
use super::excerpt::Excerpt;
use crate::languages::Complaint;
use crate::verdict::Place;
use crate::words::{Wording, Words};

#[derive(Clone, Debug)]
pub struct Finding {
    pub code: Code,
    pub headline: Words,
    pub help: Help,
    /// The input that shows it, and its N; none if the solution did not build.
    pub input: Option<Words>,
    pub n: Option<u64>,
    pub excerpt: Option<Excerpt>,
    /// More of the two pictures, if they were asked for. A run that was cut short has them too.
    pub pictures: Option<Excerpt>,
    /// The compiler's or the run's own error, if the finding rests on one.
    pub complaint: Complaint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    Words(Words),
    /// A view words this as a command or a button.
    SeeAnswer {
        n: u64,
    },
}

/// What a detector returns.
pub struct Found {
    pub headline: Words,
    pub help: Help,
    /// Where to point in the output, if not at the first difference.
    pub place: Option<Place>,
    pub complaint: Complaint,
}

impl Found {
    /// `wording` gives the headline and the help. Both state only what is established: where the
    /// cause in the source is not, the help says what to check.
    pub fn new(wording: impl Fn(Language) -> Wording) -> Self {
        Found {
            headline: Words::new(|language| wording(language).0),
            help: Help::Words(Words::new(|language| wording(language).1)),
            place: None,
            complaint: Complaint::default(),
        }
    }

    pub fn at(self, row: usize, column: usize) -> Self {
        Found {
            place: Some(Place { row, column }),
            ..self
        }
    }

    pub fn quoting(self, complaint: Complaint) -> Self {
        Found { complaint, ..self }
    }
}

/// A finding's code, and how to detect it in each kind of evidence.
pub struct Detector {
    pub code: Code,
    pub in_build: fn(&FailedBuild) -> Option<Found>,
    pub in_run: fn(&FailedRun) -> Option<Found>,
    pub in_picture: fn(&Picture) -> Option<Found>,
}

impl Detector {
    pub const fn of_build(code: Code, in_build: fn(&FailedBuild) -> Option<Found>) -> Self {
        Detector {
            code,
            in_build,
            in_run: |_| None,
            in_picture: |_| None,
        }
    }

    pub const fn of_run(code: Code, in_run: fn(&FailedRun) -> Option<Found>) -> Self {
        Detector {
            code,
            in_build: |_| None,
            in_run,
            in_picture: |_| None,
        }
    }

    pub const fn of_picture(code: Code, in_picture: fn(&Picture) -> Option<Found>) -> Self {
        Detector {
            code,
            in_build: |_| None,
            in_run: |_| None,
            in_picture,
        }
    }
}
