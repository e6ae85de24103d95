//! Finding the loops in a figure: run lengths that are linear in the row i and in N.
//!
//! Rows are grouped at three neighbouring sizes, which gives the slope in N. The result counts only
//! if it also predicts a further size and the figure that was asked for.

use byeol_core::{Figure, Pattern};

use super::linear::Linear;

/// Large enough for every group of rows to show its slope.
const SAMPLE_N: i64 = 12;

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

/// A row's runs as it is printed, blanks first. Padding is a last run of blanks.
pub fn lengths(figure: Figure, row: u64, max_star_runs: usize) -> Vec<u64> {
    let (mut lengths, mut column) = (Vec::new(), 0);
    for stars in figure.runs(row).take(max_star_runs) {
        lengths.extend([stars.start - column, stars.end - stars.start]);
        column = stars.end;
    }
    if figure.pattern().is_padded() && column < figure.width() {
        lengths.push(figure.width() - column);
    }
    lengths
}

/// Whether each N from the smallest up is valid, and adds as many rows as the one before.
fn grows_steadily(pattern: Pattern) -> bool {
    let heights = [2, 3, 4].map(|n| pattern.figure(n).map(|figure| figure.height()));
    !pattern.is_fractal()
        && matches!(heights, [Ok(low), Ok(middle), Ok(high)] if middle - low == high - middle)
}

/// The formula of `figure`, whose rows have these runs.
pub fn find(figure: Figure, rows: &[Vec<u64>]) -> Option<Vec<Section>> {
    of_pattern(figure.pattern()).filter(|sections| predicts(sections, figure.n() as i64, rows))
}

pub fn of_pattern(pattern: Pattern) -> Option<Vec<Section>> {
    if !grows_steadily(pattern) {
        return None;
    }
    [1, 2].into_iter().find_map(|stride| {
        let samples = [0, 1, 2].map(|more| group(&sample(pattern, SAMPLE_N + more), stride));
        let shape = |sections: &[Section]| {
            sections
                .iter()
                .map(|section| section.terms.len())
                .collect::<Vec<_>>()
        };
        samples
            .iter()
            .all(|sections| shape(sections) == shape(&samples[0]))
            .then_some(())?;
        let sections: Vec<_> = (0..samples[0].len())
            .map(|at| across_sizes(samples.each_ref().map(|sections| &sections[at])))
            .collect::<Option<_>>()?;
        let holds = (SAMPLE_N..SAMPLE_N + 4).all(|n| predicts(&sections, n, &sample(pattern, n)));
        holds.then_some(sections)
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
                first: Linear::fixed(0),
                last: Linear::fixed(last_row),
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
            (Kind::Blanks, Linear::fixed(blanks as i64)),
            (kind, Linear::fixed(length as i64)),
        ]);
        rest = &rest[2 * pairs..];
    }
    Section {
        first: Linear::fixed(row),
        last: Linear::fixed(row),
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
        let samples = [
            ([0, row], length.constant),
            ([0, row + stride], next.constant),
        ];
        *length = Linear::through(&samples, Linear::default())?;
    }
    Some(section)
}

fn across_sizes(samples: [&Section; 3]) -> Option<Section> {
    let line = |of: &dyn Fn(&Section) -> Linear| {
        let [small, middle, large] = samples.map(|section| of(section).constant);
        let through = |values: &[i64]| {
            let known = (SAMPLE_N..).zip(values).map(|(n, &it)| ([n, 0], it));
            Linear::through(&Vec::from_iter(known), of(samples[0]))
        };
        // Two neighbouring halves make a whole.
        let halved = || through(&[small + middle, middle + large]).map(Linear::half);
        through(&[small, middle, large]).or_else(halved)
    };
    let terms = samples[0].terms.iter().enumerate();
    let term = |(at, &(kind, _)): (usize, &(Kind, Linear))| {
        Some((kind, line(&|section: &Section| section.terms[at].1)?))
    };
    Some(Section {
        first: line(&|section| section.first)?,
        last: line(&|section| section.last)?,
        parity: samples[0].parity,
        terms: terms.map(term).collect::<Option<_>>()?,
    })
}

impl Section {
    pub fn covers(&self, n: i64, row: i64) -> bool {
        (self.first.at(n, 0)..=self.last.at(n, 0)).contains(&row)
            && self.parity.is_none_or(|parity| row % 2 == parity)
    }

    /// The value of each term in this row.
    pub fn counts(&self, n: i64, row: i64) -> Vec<i64> {
        let lengths = self.terms.iter().map(|&(_, length)| length.at(n, row));
        lengths.collect()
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
