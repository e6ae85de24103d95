//! Finding the loops in a figure: run lengths that are linear in the row i and in N.
//!
//! Rows are grouped at two neighbouring sizes, which gives the slope in N. The result counts only
//! if it also predicts two further sizes and the figure that was asked for.

use std::fmt;

use byeol_core::{Figure, Pattern};

use super::runs::lengths;

/// Large enough for every group of rows to show its slope.
const SAMPLE_N: i64 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Linear {
    per_n: i64,
    per_row: i64,
    constant: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Blanks,
    Stars,
    /// Stars with one blank between neighbours.
    Spaced,
}

/// Rows that follow one rule.
#[derive(Clone, Debug)]
pub struct Section {
    pub first: Linear,
    pub last: Linear,
    /// Only the even (0) or the odd (1) rows of that range.
    pub parity: Option<i64>,
    pub terms: Vec<(Kind, Linear)>,
}

pub fn find(figure: Figure, rows: &[Vec<u64>]) -> Option<Vec<Section>> {
    let pattern = figure.pattern();
    // The sizes of the others grow faster than any line.
    if pattern.is_fractal() || pattern.max_size() < 100 {
        return None;
    }
    [1, 2].into_iter().find_map(|stride| {
        let [small, large] = [SAMPLE_N, SAMPLE_N + 1].map(|n| group(&sample(pattern, n), stride));
        (small.len() == large.len()).then_some(())?;
        let sections: Vec<_> = small
            .iter()
            .zip(&large)
            .map(|(small, large)| across_sizes(small, large))
            .collect();
        let holds = (SAMPLE_N..SAMPLE_N + 4).all(|n| predicts(&sections, n, &sample(pattern, n)));
        (holds && predicts(&sections, figure.n() as i64, rows)).then_some(sections)
    })
}

fn sample(pattern: Pattern, n: i64) -> Vec<Vec<u64>> {
    let figure = pattern
        .figure(n as u64)
        .expect("a loop pattern takes any small N");
    (0..figure.height())
        .map(|row| lengths(figure, row, usize::MAX))
        .collect()
}

fn predicts(sections: &[Section], n: i64, rows: &[Vec<u64>]) -> bool {
    (0..).zip(rows).all(|(row, lengths)| {
        let mut covering = sections
            .iter()
            .filter(|section| section.covers(n, row))
            .peekable();
        covering.peek().is_some()
            && covering.all(|section| section.lengths(n, row).as_ref() == Some(lengths))
    })
}

/// Sections at one size, each as long as its rule holds.
fn group(rows: &[Vec<u64>], stride: i64) -> Vec<Section> {
    let last_row = rows.len() as i64 - 1;
    let fits = |section: &Section, row: i64| {
        (0..=last_row).contains(&row)
            && section.lengths(0, row).as_ref() == Some(&rows[row as usize])
    };
    if stride == 2 {
        let of_parity = |parity| {
            Some(Section {
                first: fixed(0),
                last: fixed(last_row),
                parity: Some(parity),
                ..seed(rows, parity, 2)?
            })
        };
        return (0..2).filter_map(of_parity).collect();
    }
    let (mut sections, mut row) = (Vec::<Section>::new(), 0);
    while row <= last_row {
        let mut section = seed(rows, row, 1)
            .filter(|section| fits(section, row + 2))
            .unwrap_or_else(|| single(rows, row));
        while fits(&section, section.last.constant + 1) {
            section.last.constant += 1;
        }
        while let Some(lone) = sections
            .pop_if(|above| above.first == above.last && fits(&section, above.first.constant))
        {
            section.first = lone.first;
        }
        row = section.last.constant + 1;
        sections.push(section);
    }
    sections
}

fn single(rows: &[Vec<u64>], row: i64) -> Section {
    let mut terms = Vec::new();
    let mut rest = &rows[row as usize][..];
    while let [blanks, stars, ..] = *rest {
        let spaced = if stars == 1 {
            rest[2..]
                .chunks(2)
                .take_while(|pair| *pair == [1, 1])
                .count()
                + 1
        } else {
            1
        };
        let (kind, length, pairs) = if spaced >= 3 {
            (Kind::Spaced, spaced as u64, spaced)
        } else {
            (Kind::Stars, stars, 1)
        };
        terms.extend([
            (Kind::Blanks, fixed(blanks as i64)),
            (kind, fixed(length as i64)),
        ]);
        rest = &rest[2 * pairs..];
    }
    Section {
        first: fixed(row),
        last: fixed(row),
        parity: None,
        terms,
    }
}

/// The line through two rows of the same make.
fn seed(rows: &[Vec<u64>], row: i64, stride: i64) -> Option<Section> {
    rows.get((row + stride) as usize)?;
    let (mut section, next) = (single(rows, row), single(rows, row + stride));
    let kinds = |section: &Section| section.terms.iter().map(|term| term.0).collect::<Vec<_>>();
    (kinds(&section) == kinds(&next)).then_some(())?;
    for ((_, length), (_, next)) in section.terms.iter_mut().zip(next.terms) {
        length.per_row = (next.constant - length.constant) / stride;
        length.constant -= length.per_row * row;
    }
    Some(section)
}

fn across_sizes(small: &Section, large: &Section) -> Section {
    let line = |small: Linear, large: Linear| {
        let per_n = large.constant - small.constant;
        Linear {
            per_n,
            per_row: small.per_row,
            constant: small.constant - per_n * SAMPLE_N,
        }
    };
    Section {
        first: line(small.first, large.first),
        last: line(small.last, large.last),
        parity: small.parity,
        terms: small
            .terms
            .iter()
            .zip(&large.terms)
            .map(|(small, large)| (small.0, line(small.1, large.1)))
            .collect(),
    }
}

fn fixed(constant: i64) -> Linear {
    Linear {
        constant,
        ..Linear::default()
    }
}

impl Section {
    pub fn covers(&self, n: i64, row: i64) -> bool {
        (self.first.at(n, 0)..=self.last.at(n, 0)).contains(&row)
            && self.parity.is_none_or(|parity| row % 2 == parity)
    }

    /// None if a length would be negative.
    fn lengths(&self, n: i64, row: i64) -> Option<Vec<u64>> {
        let mut lengths = vec![0];
        let mut add = |is_star: bool, length: u64| match lengths.len() {
            _ if length == 0 => {}
            runs if (runs % 2 == 0) == is_star => lengths[runs - 1] += length,
            _ => lengths.push(length),
        };
        for &(kind, length) in &self.terms {
            let length = u64::try_from(length.at(n, row)).ok()?;
            match kind {
                Kind::Spaced => (1..2 * length).for_each(|cell| add(cell % 2 == 1, 1)),
                _ => add(kind == Kind::Stars, length),
            }
        }
        Some(lengths)
    }
}

impl Linear {
    fn at(self, n: i64, row: i64) -> i64 {
        self.per_n * n + self.per_row * row + self.constant
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = vec![(self.per_n, "N"), (self.per_row, "i"), (self.constant, "")];
        terms.retain(|&(factor, _)| factor != 0);
        // `i - N + 1` reads better than `-N + i + 1`.
        if terms.len() > 1 && terms[0].0 < 0 {
            terms.swap(0, 1);
        }
        for (at, &(factor, name)) in terms.iter().enumerate() {
            f.write_str([["", "-"], [" + ", " - "]][usize::from(at > 0)][usize::from(factor < 0)])?;
            match factor.abs() {
                1 if !name.is_empty() => f.write_str(name)?,
                size => write!(f, "{size}{name}")?,
            }
        }
        if terms.is_empty() {
            f.write_str("0")
        } else {
            Ok(())
        }
    }
}
