//! A fractal of the user's own.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use super::catalogue::{Entry, Judge, Shape};
use super::rule_error::{MAX_SIDE, MAX_STEP, Mistake, RuleError};
use super::self_similar::SelfSimilar;
use super::{MAX_ROWS, Pattern};

const MAX_COLUMNS: u64 = 1 << 32;

/// A fractal as its smallest figure and the places where that is repeated.
///
/// ```
/// use byeol_core::Rule;
///
/// let rule = Rule::new("corner", &["*"], &["XX", "X"], &[0, 1, 2]);
/// assert_eq!(rule.pattern()?.figure(2)?.to_string(), "****\n* *\n**\n*\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rule {
    /// What messages call it.
    pub name: String,
    /// The rows of the smallest figure, as blanks and `*` (or `star`).
    pub unit: Vec<String>,
    /// An `X` for each copy. With k rows, each level is k times as tall as the one before.
    pub copies: Vec<String>,
    /// The columns for one character of `copies` at the first level; by default the unit's width.
    /// It grows by the same factor as the height.
    pub step: Option<u64>,
    /// The N of each level, from the unit up.
    pub inputs: Vec<u64>,
    /// The printable ASCII character to draw with; `*` by default.
    pub star: char,
    /// Whether rows are filled with blanks to the figure's width; by default they are not.
    pub padded: bool,
    /// A solution's limit on time; 1 s by default.
    pub time_limit: Duration,
    /// A solution's limit on memory in MiB; 256 by default.
    pub memory_limit_mib: u64,
}

impl Rule {
    /// A rule with the default for every other field.
    pub fn new(name: &str, unit: &[&str], copies: &[&str], inputs: &[u64]) -> Self {
        let owned = |rows: &[&str]| rows.iter().map(|&row| row.to_owned()).collect();
        Rule {
            name: name.to_owned(),
            unit: owned(unit),
            copies: owned(copies),
            step: None,
            inputs: inputs.to_vec(),
            star: '*',
            padded: false,
            time_limit: Duration::from_secs(1),
            memory_limit_mib: 256,
        }
    }

    /// The pattern that this rule draws. Equal rules give equal patterns, and each distinct rule
    /// stays in memory until the program ends.
    ///
    /// # Errors
    ///
    /// If a field is not valid, copies would overlap, or the last level would be too large.
    pub fn pattern(&self) -> Result<Pattern, RuleError> {
        static KNOWN: LazyLock<Mutex<HashMap<Rule, Pattern>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&pattern) = known.get(self) {
            return Ok(pattern);
        }
        let pattern = Pattern(Box::leak(Box::new(self.entry().map_err(RuleError)?)));
        known.insert(self.clone(), pattern);
        Ok(pattern)
    }

    fn entry(&self) -> Result<Entry, Mistake> {
        if !(1..=MAX_SIDE).contains(&self.name.chars().count())
            || self.name.contains(char::is_control)
        {
            return Err(Mistake::Name);
        }
        if !self.star.is_ascii_graphic() {
            return Err(Mistake::Star);
        }
        let unit = marked_columns("unit", &self.unit, 1, &['*', self.star])?;
        let bands = marked_columns("copies", &self.copies, 2, &['X'])?;
        let width = self.unit.iter().map(String::len).max().unwrap_or(0) as u64;
        let step = self.step.unwrap_or(width);
        if !(1..=MAX_STEP).contains(&step) {
            return Err(Mistake::Step);
        }
        if self.inputs.len() < 2 || !self.inputs.is_sorted_by(|one, next| one < next) {
            return Err(Mistake::Inputs);
        }
        self.check_levels(&bands, width, step)?;

        let unit = unit.iter().map(|stars| {
            let cell = |column| if stars.contains(&column) { b'*' } else { b' ' };
            &*Vec::from_iter((0..width).map(cell)).leak()
        });
        let name = self.name.clone().leak();
        Ok(Entry {
            id: 0,
            name,
            korean_name: name,
            star: self.star,
            judge: Judge {
                min_n: self.inputs[0],
                max_n: self.inputs[self.inputs.len() - 1],
                time: self.time_limit,
                memory_mib: self.memory_limit_mib,
                padded: self.padded,
            },
            shape: Shape::Fractal(SelfSimilar {
                unit: Vec::from_iter(unit).leak(),
                bands: Vec::from_iter(bands.into_iter().map(|band| &*band.leak())).leak(),
                step,
                inputs: self.inputs.clone().leak(),
            }),
        })
    }

    fn check_levels(
        &self,
        bands: &[Vec<u64>],
        mut width: u64,
        mut step: u64,
    ) -> Result<(), Mistake> {
        let distances = bands
            .iter()
            .flat_map(|band| band.windows(2))
            .map(|pair| pair[1] - pair[0]);
        let nearest = distances.min();
        let last = bands.iter().flatten().copied().max().unwrap_or(0);
        let (mut height, growth) = (self.unit.len() as u64, bands.len() as u64);
        for &n in &self.inputs[1..] {
            if let Some(apart) = nearest
                .map(|places| places * step)
                .filter(|&apart| apart < width)
            {
                return Err(Mistake::Overlap { n, width, apart });
            }
            (height, width, step) = (height * growth, last * step + width, step * growth);
            if height > MAX_ROWS || width > MAX_COLUMNS {
                return Err(Mistake::TooLarge { n });
            }
        }
        Ok(())
    }
}

/// For each row, the columns that hold one of `marks`.
fn marked_columns(
    field: &'static str,
    rows: &[String],
    min_rows: usize,
    marks: &[char],
) -> Result<Vec<Vec<u64>>, Mistake> {
    let mark = marks[0];
    let mut characters = rows.iter().flat_map(|row| row.chars());
    if let Some(found) = characters.find(|c| *c != ' ' && !marks.contains(c)) {
        return Err(Mistake::Character { field, mark, found });
    }
    if !(min_rows..=MAX_SIDE).contains(&rows.len()) || rows.iter().any(|row| row.len() > MAX_SIDE) {
        return Err(Mistake::Size { field, min_rows });
    }
    if rows.iter().all(|row| row.trim().is_empty()) {
        return Err(Mistake::Blank { field, mark });
    }
    let columns = |row: &String| row.match_indices(marks).map(|(at, _)| at as u64).collect();
    Ok(rows.iter().map(columns).collect())
}
