//! One detector for each cause that shows in the output. A detector claims its cause only if
//! making that mistake on purpose would give this output.

mod blanks;
mod characters;
mod hints;
mod narrow_array;
mod parts;
mod rows;
mod whole;

use byeol_core::Figure;

use super::finding::Flaw;
use super::sheet::Sheet;
use super::{Place, Whitespace};

pub use hints::hint;

pub struct Case<'a> {
    pub figure: Figure,
    pub sheet: &'a Sheet<'a>,
    pub whitespace: Whitespace,
}

impl Case<'_> {
    fn height(&self) -> usize {
        self.figure.height() as usize
    }

    fn width(&self) -> usize {
        self.figure.width() as usize
    }
}

pub struct Detected {
    pub flaw: Flaw,
    /// Where to point, if not at the first difference.
    pub place: Option<Place>,
}

impl From<Flaw> for Detected {
    fn from(flaw: Flaw) -> Self {
        Detected { flaw, place: None }
    }
}

impl Flaw {
    fn at(self, row: usize, column: usize) -> Detected {
        Detected {
            flaw: self,
            place: Some(Place { row, column }),
        }
    }
}

type Detector = fn(&Case) -> Option<Detected>;

/// Every cause that fits, the most specific first. Each is looked for only when it is asked for.
pub fn all(case: &Case) -> impl Iterator<Item = Detected> {
    const EARLY: &[Detector] = &[
        characters::nul_bytes,
        characters::empty_rows,
        blanks::trailing_blanks,
        blanks::missing_padding,
        blanks::left_aligned,
        blanks::shifted,
        characters::extra_text,
        characters::wrong_character,
        narrow_array::narrow_array,
        parts::missing_part,
        parts::misplaced_part,
        whole::other_size,
        rows::extra_row,
        rows::missing_row,
        rows::identical_rows,
    ];
    const LATE: &[Detector] = &[
        whole::upside_down,
        whole::transposed,
        whole::cut_off,
        parts::wrong_unit,
    ];
    let run = move |detectors: &'static [Detector]| {
        detectors.iter().filter_map(move |detect| detect(case))
    };
    run(EARLY)
        .chain(whole::other_patterns(case))
        .chain(run(LATE))
}
