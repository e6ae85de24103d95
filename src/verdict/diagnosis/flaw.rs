//! What is wrong with an output, confirmed on a larger N where a small one proves little.

use byeol_core::Figure;

use super::Diagnosis;
use crate::encoding::decode_unmarked;
use crate::verdict::compare::first_difference;
use crate::verdict::detectors::{self, Case, Detected};
use crate::verdict::finding::{Cell, Flaw};
use crate::verdict::sheet::{self, Sheet};
use crate::verdict::{Place, Verdict, Whitespace, output_limit};

/// In a figure with fewer rows, different mistakes give the same output.
const TELLING_HEIGHT: u64 = 4;

impl Diagnosis<'_> {
    /// For a run whose fault lies in what it printed.
    pub(super) fn printed(&mut self, verdict: Verdict) -> Detected {
        let (figure, output) = (self.figure, &self.run.stdout[..]);
        if output.is_empty() {
            return Flaw::NoOutput.into();
        }
        let visible = first_difference(figure, output, Whitespace::Loose);
        let difference =
            visible.or_else(|| first_difference(figure, output, self.rules.whitespace));
        let Detected { flaw, place } = match verdict {
            Verdict::OutputLimit => endless_output(figure, output).into(),
            _ => self
                .confirmed_flaw()
                .unwrap_or_else(|| mismatch(figure, output, difference).into()),
        };
        Detected {
            flaw,
            place: place.or(difference),
        }
    }

    fn confirmed_flaw(&mut self) -> Option<Detected> {
        let (figure, whitespace) = (self.figure, self.rules.whitespace);
        let sheet = Sheet::of(&self.run.stdout)?;
        let case = Case {
            figure,
            sheet: &sheet,
            whitespace,
        };
        let mut larger = None;
        let mut found = detectors::all(&case).find(|found| {
            if found.flaw.is_plain_fact() || figure.height() >= TELLING_HEIGHT {
                return true;
            }
            let flaws: &Option<Vec<Flaw>> =
                larger.get_or_insert_with(|| self.flaws_at_a_telling_size());
            flaws
                .as_ref()
                .is_none_or(|flaws| flaws.iter().any(|flaw| flaw.is_same_kind(&found.flaw)))
        })?;
        if let Flaw::Shifted { by, right_for } = &mut found.flaw {
            let candidate = figure.n().checked_add_signed(*by);
            *right_for = candidate.filter(|&n| {
                n <= 100
                    && self
                        .rerun(n)
                        .is_some_and(|(.., verdict)| verdict == Verdict::Accepted)
            });
        }
        Some(found)
    }

    /// None if no larger wrong output can be had, which leaves a guess neither confirmed nor refuted.
    fn flaws_at_a_telling_size(&mut self) -> Option<Vec<Flaw>> {
        let n = self
            .figure
            .pattern()
            .sizes()
            .find(|&n| n >= TELLING_HEIGHT)?;
        let (figure, run, verdict) = self.rerun(n)?;
        if !matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
            return None;
        }
        let case = Case {
            figure,
            sheet: &Sheet::of(&run.stdout)?,
            whitespace: self.rules.whitespace,
        };
        Some(detectors::all(&case).map(|found| found.flaw).collect())
    }
}

fn endless_output(figure: Figure, output: &[u8]) -> Flaw {
    let last = sheet::lines(output).enumerate().last();
    let endless_row = last
        .filter(|(_, line)| line.len() > output.len() / 2)
        .map(|(row, _)| row);
    Flaw::EndlessOutput {
        limit: output_limit(figure) as u64,
        endless_row,
    }
}

fn mismatch(figure: Figure, output: &[u8], place: Option<Place>) -> Flaw {
    let Place { row, column } = place.unwrap_or(Place { row: 0, column: 0 });
    let cell = |line: Option<&[u8]>| {
        let Some(line) = line else {
            return Cell::EndOfOutput;
        };
        let rest = line.get(column..).unwrap_or_default();
        match decode_unmarked(&rest[..rest.len().min(64)]).chars().next() {
            None if !line.ends_with(b"\n") => Cell::EndOfOutput,
            None | Some('\n') => Cell::EndOfRow,
            Some('\r') if rest == b"\r\n" => Cell::EndOfRow,
            Some(c) => Cell::Character(c),
        }
    };
    let expected = (row < figure.height() as usize)
        .then(|| [sheet::judge_row(figure, row), vec![b'\n']].concat());
    Flaw::Mismatch {
        found: cell(sheet::lines_with_ends(output).nth(row)),
        expected: cell(expected.as_deref()),
    }
}
