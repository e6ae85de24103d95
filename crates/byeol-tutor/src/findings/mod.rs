//! Why a solution failed. Each cause has a file with its code, detection, words and tests.
//!
//! A detector claims its cause only if making that mistake on purpose would give what was seen.

mod code;
mod counts;
mod evidence;
mod excerpt;
mod finding;
mod parts;
mod phrases;
mod probes;
mod unused_input;

mod class_name;
mod compile_error;
mod crash;
mod cut_off;
mod empty_rows;
mod endless_output;
mod endless_recursion;
mod extra_row;
mod extra_text;
mod identical_rows;
mod ignores_input;
mod index_out_of_range;
mod left_aligned;
mod memory_limit;
mod mismatch;
mod misplaced_part;
mod missing_padding;
mod missing_part;
mod missing_row;
mod narrow_array;
mod no_output;
mod not_on_judge;
mod nul_bytes;
mod other_pattern;
mod other_size;
mod oversized_array;
mod reads_file;
mod shifted;
mod slow_output;
mod time_limit;
mod trailing_blanks;
mod transposed;
mod unstable_output;
mod upside_down;
mod wrong_character;
mod wrong_count;
mod wrong_unit;

use crate::problem::{Case, Problem};
use crate::verdict::{Rules, Sheet, first_visible_difference};
use crate::words::Words;
pub use code::Code;
use evidence::Picture;
pub use evidence::{FailedBuild, FailedRun};
pub(crate) use parts::{Part, stars_of};
pub(crate) use phrases::{character, sideways};

pub use excerpt::{Excerpt, ExcerptRow, Extent, Piece};
use finding::{Detector, Found};
pub use finding::{Finding, Help};
pub use probes::{Probe, Probes, Variation};

/// Of the causes that fit, the first in this list is the finding.
const DETECTORS: &[Detector] = &[
    class_name::DETECTOR,
    not_on_judge::DETECTOR,
    reads_file::DETECTOR,
    other_pattern::WITH_OTHER_SIZES,
    index_out_of_range::DETECTOR,
    endless_recursion::DETECTOR,
    oversized_array::DETECTOR,
    memory_limit::DETECTOR,
    slow_output::DETECTOR,
    time_limit::DETECTOR,
    compile_error::DETECTOR,
    crash::DETECTOR,
    ignores_input::DETECTOR,
    endless_output::DETECTOR,
    no_output::DETECTOR,
    nul_bytes::DETECTOR,
    trailing_blanks::DETECTOR,
    missing_padding::DETECTOR,
    extra_text::DETECTOR,
    unstable_output::DETECTOR,
    empty_rows::DETECTOR,
    left_aligned::DETECTOR,
    other_pattern::DETECTOR,
    shifted::DETECTOR,
    wrong_character::DETECTOR,
    narrow_array::DETECTOR,
    missing_part::DETECTOR,
    misplaced_part::DETECTOR,
    other_size::DETECTOR,
    extra_row::DETECTOR,
    missing_row::DETECTOR,
    identical_rows::DETECTOR,
    upside_down::DETECTOR,
    transposed::DETECTOR,
    cut_off::DETECTOR,
    wrong_unit::DETECTOR,
    wrong_count::DETECTOR,
    mismatch::DETECTOR,
];

/// A code with two detectors stands in the place of the later.
pub fn codes() -> impl Iterator<Item = &'static str> {
    let has_later = |at: usize| {
        DETECTORS[at + 1..]
            .iter()
            .any(|later| later.code == DETECTORS[at].code)
    };
    (0..DETECTORS.len())
        .filter(move |&at| !has_later(at))
        .map(|at| DETECTORS[at].code.into())
}

pub fn of_build(build: &FailedBuild) -> Finding {
    let detect = |detector: &Detector| Some(finding(detector, (detector.in_build)(build)?));
    DETECTORS
        .iter()
        .find_map(detect)
        .expect("compile-error fits every failed build")
}

/// The finding, or a further run that is needed first.
///
/// `ruled_out` counts the detectors that earlier calls have finished with. `confirmed` is the one
/// cause that may be seen in the picture, where a larger picture has already shown it.
pub fn of_run(
    failed: &FailedRun,
    confirmed: Option<Code>,
    ruled_out: &mut usize,
) -> Result<Finding, Box<Probe>> {
    let FailedRun {
        problem,
        case,
        run,
        rules,
        source,
        probes,
        ..
    } = *failed;
    let sheet = Sheet::of(&run.stdout);
    let picture = sheet.as_ref().map(|sheet| Picture {
        problem,
        case,
        answer: &case.answer,
        sheet,
        rules,
        source,
        probes,
    });
    let difference = || first_visible_difference(&case.answer, &run.stdout, rules.whitespace);
    let in_picture = |detector: &Detector| {
        let picture = picture.filter(|_| confirmed.is_none_or(|code| code == detector.code))?;
        let found = (detector.in_picture)(&picture)?;
        Some(Found {
            place: found.place.or_else(difference),
            ..found
        })
    };
    for detector in &DETECTORS[*ruled_out..] {
        let found = (detector.in_run)(failed).or_else(|| in_picture(detector));
        probes.check()?;
        if let Some(found) = found {
            let around = |place, extent| {
                Excerpt::around(place, extent, &case.answer, &run.stdout, rules.whitespace)
            };
            return Ok(Finding {
                input: Some(Words::new(|language| case.label(language))),
                n: case.n,
                excerpt: found.place.map(|place| around(place, Extent::TERMINAL)),
                pictures: failed
                    .pictures
                    .and_then(|extent| Some(around(found.place.or_else(difference)?, extent))),
                ..finding(detector, found)
            });
        }
        *ruled_out += 1;
    }
    unreachable!("mismatch fits every failed run")
}

/// Whether the output is this case's answer, or that answer with a known mistake.
pub fn explains(problem: &Problem, case: &Case, sheet: &Sheet, rules: Rules) -> bool {
    let probes = &Probes::default();
    let picture = Picture {
        problem,
        case,
        answer: &case.answer,
        sheet,
        rules,
        source: "",
        probes,
    };
    let fits = |detector: &&Detector| (detector.in_picture)(&picture).is_some();
    sheet.shows(&case.answer)
        || DETECTORS
            .iter()
            .find(fits)
            .is_some_and(|first| ![Code::OtherSize, Code::WrongCount].contains(&first.code))
}

fn finding(detector: &Detector, found: Found) -> Finding {
    Finding {
        code: detector.code,
        headline: found.headline,
        help: found.help,
        input: None,
        n: None,
        excerpt: None,
        pictures: None,
        complaint: found.complaint,
    }
}
