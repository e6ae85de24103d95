//! A fractal of the user's own.

use std::collections::HashMap;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use super::catalogue::{Entry, Judge, Shape};
use super::self_similar::SelfSimilar;
use super::{MAX_ROWS, Pattern};
use crate::language::{Language, Message};
use crate::words::{quoted, tr};

/// The most rows and columns of `unit` and of `copies`, and the longest `name`.
const MAX_SIDE: usize = 64;
const MAX_STEP: u64 = 4096;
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

/// Why a [`Rule`] was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError(Mistake);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mistake {
    Name,
    Star,
    Step,
    Inputs,
    Character {
        field: &'static str,
        mark: char,
        found: char,
    },
    Size {
        field: &'static str,
        min_rows: usize,
    },
    Blank {
        field: &'static str,
        mark: char,
    },
    Overlap {
        n: u64,
        width: u64,
        apart: u64,
    },
    TooLarge {
        n: u64,
    },
}

impl RuleError {
    /// The name of the rule's field that is at fault.
    pub fn field(&self) -> &'static str {
        match self.0 {
            Mistake::Name => "name",
            Mistake::Star => "star",
            Mistake::Step => "step",
            Mistake::Inputs | Mistake::TooLarge { .. } => "inputs",
            Mistake::Overlap { .. } => "copies",
            Mistake::Character { field, .. }
            | Mistake::Size { field, .. }
            | Mistake::Blank { field, .. } => field,
        }
    }

    /// The error in words.
    pub fn message(&self, language: Language) -> Message {
        let (cause, help) = match self.0 {
            Mistake::Name => (
                tr!(
                    language,
                    "`name` is not a usable name",
                    "`name`을 이름으로 쓸 수 없습니다"
                ),
                tr!(
                    language,
                    "give 1 to {MAX_SIDE} characters on one line",
                    "1자에서 {MAX_SIDE}자까지, 한 줄로 적으세요"
                ),
            ),
            Mistake::Star => (
                tr!(
                    language,
                    "`star` is not one printable ASCII character",
                    "`star`가 눈에 보이는 아스키 문자 하나가 아닙니다"
                ),
                tr!(
                    language,
                    "choose one such as * or #",
                    "*나 # 같은 문자 하나를 고르세요"
                ),
            ),
            Mistake::Step => (
                tr!(
                    language,
                    "`step` is out of range",
                    "`step` 값이 범위를 벗어났습니다"
                ),
                tr!(
                    language,
                    "give 1 to {MAX_STEP}, or leave it out for the unit's width",
                    "1부터 {MAX_STEP}까지의 수를 쓰세요. 생략하면 unit의 너비를 씁니다"
                ),
            ),
            Mistake::Inputs => (
                tr!(
                    language,
                    "`inputs` needs two or more numbers, each larger than the last",
                    "`inputs`에는 점점 커지는 수가 두 개 이상 있어야 합니다"
                ),
                tr!(
                    language,
                    "list the N of each level from the unit up, such as [3, 6, 12]",
                    "[3, 6, 12]처럼 가장 작은 그림부터 단계마다 N을 적으세요"
                ),
            ),
            Mistake::Character { field, mark, found } => {
                let found = quoted(&found.to_string());
                (
                    tr!(
                        language,
                        "`{field}` holds the character {found}",
                        "`{field}`에 쓸 수 없는 문자가 있습니다: {found}"
                    ),
                    tr!(
                        language,
                        "use only {mark} and blanks",
                        "{mark} 문자와 공백만 쓰세요"
                    ),
                )
            }
            Mistake::Size { field, min_rows } => (
                tr!(
                    language,
                    "`{field}` is too small or too large",
                    "`{field}`의 크기가 너무 작거나 큽니다"
                ),
                tr!(
                    language,
                    "give {min_rows} to {MAX_SIDE} rows of at most {MAX_SIDE} characters",
                    "{min_rows}줄에서 {MAX_SIDE}줄까지, 한 줄에 {MAX_SIDE}자까지 쓸 수 있습니다"
                ),
            ),
            Mistake::Blank { field, mark } => (
                tr!(
                    language,
                    "`{field}` is all blank",
                    "`{field}`에 공백밖에 없습니다"
                ),
                tr!(
                    language,
                    "put at least one {mark} in it",
                    "{mark} 문자를 하나 이상 넣으세요"
                ),
            ),
            Mistake::Overlap { n, width, apart } => (
                tr!(
                    language,
                    "the copies overlap at N = {n}: each is {width} wide, and they start {apart} apart",
                    "N = {n}에서 조각이 서로 겹칩니다. 너비는 {width}칸인데 간격은 {apart}칸입니다"
                ),
                tr!(
                    language,
                    "raise `step`, or put blanks between the copies",
                    "`step`을 키우거나 X 사이에 공백을 넣으세요"
                ),
            ),
            Mistake::TooLarge { n } => (
                tr!(
                    language,
                    "the figure for N = {n} would have over 2^31 rows or 2^32 columns",
                    "N = {n}의 그림이 2^31줄이나 2^32칸을 넘습니다"
                ),
                tr!(
                    language,
                    "end `inputs` before {n}",
                    "`inputs`에서 {n}부터는 빼세요"
                ),
            ),
        };
        Message { cause, help }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(Language::English).fmt(f)
    }
}

impl std::error::Error for RuleError {}
