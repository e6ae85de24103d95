//! How many blanks and stars an output has in each row, held against the answer's.

use byeol_core::{Figure, Language};

use super::evidence::Picture;
use crate::explain::formula::{self, Kind, Section};
use crate::explain::linear::Linear;
use crate::verdict::Sheet;
use crate::words::{plural, tr};

/// Enough to show how a count grows.
const ROWS_LISTED: usize = 4;

/// A run of blanks or stars whose length is wrong throughout one section. It is told in the numbers
/// of rows, since a formula's `i` may not count as the learner's does.
pub struct WrongCount {
    is_blanks: bool,
    /// Which run of its kind in the row, from 1, if the row has several.
    run: Option<usize>,
    /// From the first that is wrong.
    rows: Vec<RowCount>,
}

struct RowCount {
    /// From 1.
    row: i64,
    found: i64,
    due: i64,
}

/// The answer's formula, if it has one and the picture is tall enough to show a slope.
fn formula_of(picture: &Picture) -> Option<(Figure, Vec<Section>)> {
    let figure = picture
        .answer
        .figure()
        .filter(|figure| figure.height() >= 3)?;
    Some((figure, formula::of_pattern(figure.pattern())?))
}

/// None unless every row follows the answer's sections, with other counts. The topmost is first.
pub fn wrong_counts(picture: &Picture) -> Option<Vec<WrongCount>> {
    let (figure, sections) = formula_of(picture)?;
    let n = figure.n() as i64;
    let here =
        fit(&sections, n, picture.sheet).filter(|_| picture.sheet.is_drawn_like(picture.answer))?;
    let printed_rows = match picture.sheet.has_height(picture.answer.height()) {
        true => picture.answer.height(),
        false => picture.answer.height().min(picture.sheet.rows.len()),
    };
    let mut wrong = Vec::new();
    for (section, lines) in sections.iter().zip(&here) {
        for (term, (&(kind, due), line)) in section.terms.iter().zip(lines).enumerate() {
            let is_blanks = kind == Kind::Blanks;
            // Blanks cannot be counted unless a star follows them.
            let is_seen = |row| lines.get(term + 1).is_some_and(|it| it.at(n, row) > 0);
            let counts = (0..printed_rows as i64)
                .filter(|&row| section.covers(n, row) && (!is_blanks || is_seen(row)))
                .map(|row| RowCount {
                    row: row + 1,
                    found: line.at(n, row).max(0),
                    due: due.at(n, row),
                });
            let from_the_first = counts.skip_while(|count| count.found == count.due);
            wrong.push(WrongCount {
                is_blanks,
                // Terms alternate, blanks first.
                run: (section.terms.len() > 2).then_some(term / 2 + 1),
                rows: from_the_first.take(ROWS_LISTED).collect(),
            });
        }
    }
    wrong.retain(|count| !count.rows.is_empty());
    wrong.sort_by_key(WrongCount::first_row);
    (!wrong.is_empty()).then_some(wrong)
}

/// For each section, a line for each term, which holds at this N. The last section takes any rows that are left over.
fn fit(sections: &[Section], n: i64, sheet: &Sheet) -> Option<Vec<Vec<Linear>>> {
    let due_rows = sections
        .iter()
        .map(|section| section.last.at(n, 0) + 1)
        .max()?;
    let printed_rows = if sheet.has_height(due_rows as usize) {
        due_rows
    } else {
        sheet.rows.len() as i64
    };
    let fit_section = |section: &Section| {
        let goes_on = section.last.at(n, 0) + 1 == due_rows && section.first != section.last;
        let belongs = |&row: &i64| {
            section.covers(n, row)
                || (goes_on
                    && row >= due_rows
                    && section.parity.is_none_or(|parity| row % 2 == parity))
        };
        let rows: Vec<_> = (0..printed_rows).filter(belongs).collect();
        // In the other rows a run is empty, so that its neighbours have merged.
        let legible: Vec<_> = rows
            .iter()
            .filter_map(|&row| Some((row, read(section, sheet.row(row as usize))?)))
            .collect();
        let fits = |lines: &Vec<Linear>| {
            rows.iter()
                .all(|&row| is_drawn(section, lines, n, row, sheet.row(row as usize)))
        };
        [
            legible.get(..2).unwrap_or(&legible),
            &legible[legible.len().saturating_sub(2)..],
        ]
        .into_iter()
        .filter_map(|sample| through(section, n, sample))
        .find(fits)
    };
    let is_covered =
        printed_rows <= due_rows || sections.last().is_some_and(|last| last.first != last.last);
    // Too few rows would fit any formula.
    let is_covered = is_covered && 2 * printed_rows > due_rows;
    sections
        .iter()
        .map(fit_section)
        .collect::<Option<_>>()
        .filter(|_| is_covered)
}

/// A row's counts, if it has each of the section's runs of stars and nothing more.
fn read(section: &Section, mut row: &[u8]) -> Option<Vec<i64>> {
    let mut counts = Vec::new();
    for &(kind, _) in &section.terms {
        let (count, length) = match kind {
            Kind::Spaced => {
                let pairs = row
                    .chunks(2)
                    .take_while(|&pair| matches!(pair, b"* " | b"*"))
                    .count();
                (pairs, (2 * pairs).saturating_sub(1))
            }
            _ => {
                let length = row
                    .iter()
                    .take_while(|&&cell| (cell == b' ') == (kind == Kind::Blanks))
                    .count();
                (length, length)
            }
        };
        if count == 0 && kind != Kind::Blanks {
            return None;
        }
        counts.push(count as i64);
        row = &row[length..];
    }
    row.is_empty().then_some(counts)
}

/// The lines through two rows, or through one with the answer's slopes.
fn through(section: &Section, n: i64, sample: &[(i64, Vec<i64>)]) -> Option<Vec<Linear>> {
    let line = |term: usize| {
        let due = section.terms[term].1;
        let samples = sample.iter().map(|(row, counts)| ([n, *row], counts[term]));
        let near = Linear::new(0, due.at(n, 1) - due.at(n, 0), 0);
        Linear::through(&Vec::from_iter(samples), near)
    };
    (0..section.terms.len()).map(line).collect()
}

/// A loop whose count is negative prints nothing.
fn is_drawn(section: &Section, lines: &[Linear], n: i64, row: i64, printed: &[u8]) -> bool {
    let mut cells = Vec::new();
    for (&(kind, _), line) in section.terms.iter().zip(lines) {
        let count = line.at(n, row).clamp(0, printed.len() as i64 + 1) as usize;
        match kind {
            Kind::Blanks => cells.resize(cells.len() + count, b' '),
            Kind::Stars => cells.resize(cells.len() + count, b'*'),
            Kind::Spaced => cells.extend(b"* ".iter().cycle().take((2 * count).saturating_sub(1))),
        }
    }
    cells.trim_ascii_end() == printed
}

impl WrongCount {
    pub fn first_row(&self) -> i64 {
        self.rows[0].row
    }

    /// Such as "row 1 has 4 blanks; it needs 3".
    pub fn in_words(&self, language: Language) -> String {
        let RowCount { row, found, due } = self.rows[0];
        let (amount, place) = (
            plural(found as usize, self.noun(language)),
            self.place(language),
        );
        let things = self.noun(language);
        tr!(
            language,
            "row {row} has {amount}{place}; it needs {due}",
            "출력 {row}번째 줄의 {place}{things}이 {found}개인데, {due}개여야 합니다"
        )
    }

    /// Such as "rows 1, 2, 3 have 4, 3, 2 blanks, and need 3, 2, 1". None for a single row.
    pub fn course(&self, language: Language) -> Option<String> {
        let list = |number: fn(&RowCount) -> i64| {
            let numbers = self.rows.iter().map(|count| number(count).to_string());
            Vec::from_iter(numbers).join(", ")
        };
        let (rows, found, due) = (list(|it| it.row), list(|it| it.found), list(|it| it.due));
        let (things, place) = (self.noun(language), self.place(language));
        (self.rows.len() > 1).then(|| {
            tr!(
                language,
                "rows {rows} have {found} {things}s{place}, and need {due}",
                "출력 {rows}번째 줄의 {place}{things}은 차례로 {due}개여야 하는데 {found}개입니다"
            )
        })
    }

    fn noun(&self, language: Language) -> &'static str {
        match (language, self.is_blanks) {
            (Language::Korean, true) => "공백",
            (Language::Korean, false) => "별",
            (_, true) => "blank",
            (_, false) => "star",
        }
    }

    fn place(&self, language: Language) -> String {
        match self.run {
            None => String::new(),
            Some(1) if self.is_blanks => tr!(language, " at the start", "맨 앞 "),
            Some(run) if self.is_blanks => {
                let gap = run - 1;
                tr!(language, " in gap {gap}", "{gap}번째 사이 ")
            }
            Some(run) => tr!(language, " in run {run}", "{run}번째 묶음의 "),
        }
    }
}
