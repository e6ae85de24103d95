//! What is wrong with an output, confirmed on a larger N where a small one proves little.

use byeol_core::Figure;

use super::Diagnosis;
use crate::encoding::decode_unmarked;
use crate::verdict::compare::first_difference;
use crate::verdict::detectors::{self, Case, Detected};
use crate::verdict::finding::{Cell, Flaw, Hint};
use crate::verdict::sheet::{self, Sheet};
use crate::verdict::{Place, Verdict, Whitespace, output_limit};

/// In a figure with fewer rows, different mistakes give the same output.
const TELLING_HEIGHT: u64 = 4;

/// What a wrong output at a telling size shows.
struct Larger {
    flaws: Vec<Flaw>,
    hint: Option<Hint>,
    is_empty: bool,
}

impl Diagnosis<'_> {
    /// For a run whose fault lies in what it printed.
    pub(super) fn printed(&mut self, verdict: Verdict) -> Detected {
        let (figure, output) = (self.figure, &self.run.stdout[..]);
        let visible = first_difference(figure, output, Whitespace::Loose);
        let difference =
            visible.or_else(|| first_difference(figure, output, self.rules.whitespace));
        if verdict == Verdict::OutputLimit {
            return Detected {
                flaw: endless_output(figure, output),
                place: difference,
            };
        }
        let larger = self.at_a_telling_size();
        if output.is_empty() {
            let prints_when_larger = larger.is_some_and(|larger| !larger.is_empty);
            return Flaw::NoOutput {
                on_stderr: self.run.stderr.trim_start().starts_with('*'),
                prints_when_larger,
            }
            .into();
        }
        let sheet = Sheet::of(output);
        let case = sheet.as_ref().map(|sheet| Case {
            figure,
            sheet,
            whitespace: self.rules.whitespace,
        });
        let Some(Detected { mut flaw, place }) = case
            .as_ref()
            .and_then(|case| confirmed_flaw(case, larger.as_ref()))
        else {
            let hint = larger
                .and_then(|larger| larger.hint)
                .or_else(|| detectors::hint(&case?));
            return Detected {
                flaw: mismatch(figure, output, difference, hint),
                place: difference,
            };
        };
        if let Flaw::Shifted { by, right_for } = &mut flaw {
            // N = 1 has no indent to get wrong, so its being right says nothing.
            let typed_in = figure
                .n()
                .checked_add_signed(*by)
                .filter(|n| (2..=100).contains(n));
            *right_for = typed_in.filter(|&n| {
                self.rerun(n)
                    .is_some_and(|(.., verdict)| verdict == Verdict::Accepted)
            });
        }
        Detected {
            flaw,
            place: place.or(difference),
        }
    }

    /// None if this size tells enough, or no larger wrong output can be had, which leaves a guess
    /// neither confirmed nor refuted.
    fn at_a_telling_size(&mut self) -> Option<Larger> {
        if self.figure.height() >= TELLING_HEIGHT {
            return None;
        }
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
        Some(Larger {
            flaws: detectors::all(&case).map(|found| found.flaw).collect(),
            hint: detectors::hint(&case),
            is_empty: run.stdout.is_empty(),
        })
    }
}

fn confirmed_flaw(case: &Case, larger: Option<&Larger>) -> Option<Detected> {
    let Some(Larger { flaws, .. }) = larger else {
        return detectors::all(case).next();
    };
    // Two alike rows are too few for the detector, but not once more of them have been seen.
    if flaws.first() == Some(&Flaw::IdenticalRows)
        && matches!(case.sheet.rows[..], [one, other] if one == other)
    {
        return Some(Flaw::IdenticalRows.into());
    }
    detectors::all(case).find(|found| {
        found.flaw.is_plain_fact() || flaws.iter().any(|flaw| flaw.is_same_kind(&found.flaw))
    })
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

fn mismatch(figure: Figure, output: &[u8], place: Option<Place>, hint: Option<Hint>) -> Flaw {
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
        hint,
    }
}
