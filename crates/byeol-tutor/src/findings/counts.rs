//! How many blanks and stars an output has in each row, as formulas to hold against the answer's.

use byeol_core::{Figure, Language};

use super::evidence::Picture;
use crate::explain::formula::{self, Kind, Linear, Section};
use crate::verdict::Sheet;
use crate::words::{plural, tr};

/// A run of blanks or stars whose length is wrong throughout one section.
pub struct WrongCount {
    section: Section,
    is_whole_picture: bool,
    reaches_the_end: bool,
    /// Which of the section's terms.
    term: usize,
    found: Linear,
}

/// The answer's formula, if it has one and the picture is tall enough to show a slope.
pub fn formula_of(picture: &Picture) -> Option<(Figure, Vec<Section>)> {
    let figure = picture
        .answer
        .figure()
        .filter(|figure| figure.height() >= 3)?;
    Some((figure, formula::of_pattern(figure.pattern())?))
}

/// None unless every row follows the answer's sections, with other counts.
pub fn wrong_counts(picture: &Picture) -> Option<Vec<WrongCount>> {
    let (figure, sections) = formula_of(picture)?;
    let n = figure.n() as i64;
    let here =
        fit(&sections, n, picture.sheet).filter(|_| picture.sheet.is_drawn_like(picture.answer))?;
    // The next two sizes show how each count depends on N.
    let larger = [1, 2].map(|more| {
        let run = picture
            .probes
            .run(&picture.problem.case_for(figure.n() + more)?)?;
        fit(&sections, n + more as i64, &Sheet::of(&run.stdout)?)
    });
    let mut wrong = Vec::new();
    for (at, section) in sections.iter().enumerate() {
        for (term, (&(_, due), &line)) in section.terms.iter().zip(&here[at]).enumerate() {
            let mut rows = (0..figure.height() as i64).filter(|&row| section.covers(n, row));
            if rows.all(|row| line.at(n, row).max(0) == due.at(n, row)) {
                continue;
            }
            let found = match &larger {
                [Some(next), Some(last)] => across_sizes([line, next[at][term], last[at][term]], n),
                _ => simplest(line, due, n),
            };
            wrong.push(WrongCount {
                section: section.clone(),
                is_whole_picture: sections.len() == 1,
                reaches_the_end: at + 1 == sections.len(),
                term,
                found,
            });
        }
    }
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

/// From the lines at N, N + 1 and N + 2. If they follow no rule, it has the plain numbers of N.
fn across_sizes(lines: [Linear; 3], n: i64) -> Linear {
    let two_rows = |(n, line): (i64, Linear)| [0, 1].map(|row| ([n, row], line.at(n, row)));
    let samples = Vec::from_iter((n..).zip(lines).flat_map(two_rows));
    Linear::through(&samples, lines[0]).unwrap_or(lines[0])
}

/// One size cannot show how a count depends on N, so the formula nearest the answer's is taken.
fn simplest(line: Linear, due: Linear, n: i64) -> Linear {
    let due_per_n = due.at(n + 1, 0) - due.at(n, 0);
    let cost = |per_n: &i64| (line.at(n, 0) - per_n * n).abs() + (per_n - due_per_n).abs();
    let near = Linear::new((-4..=4).min_by_key(cost).unwrap_or(0), 0, 0);
    Linear::through(&[0, 1].map(|row| ([n, row], line.at(n, row))), near).unwrap_or(line)
}

impl WrongCount {
    /// Such as "row i has N - i blanks; it needs N - i - 1".
    pub fn in_words(&self, language: Language) -> String {
        let Section {
            first,
            last,
            parity,
            terms,
        } = &self.section;
        let (found, (kind, due)) = (self.found, terms[self.term]);
        let rows = match parity {
            _ if self.is_whole_picture => tr!(language, "row i", "출력 i번 줄"),
            Some(0) => tr!(language, "for even i, row i", "i가 짝수일 때 출력 i번 줄"),
            Some(_) => tr!(language, "for odd i, row i", "i가 홀수일 때 출력 i번 줄"),
            None if first == last => tr!(language, "row i = {first}", "출력에서 i = {first}인 줄"),
            None if *first == Linear::default() => tr!(
                language,
                "up to i = {last}, row i",
                "i = {last}까지는 출력 i번 줄"
            ),
            None if self.reaches_the_end => tr!(
                language,
                "from i = {first} on, row i",
                "i = {first}부터는 출력 i번 줄"
            ),
            None => tr!(
                language,
                "from i = {first} to {last}, row i",
                "i = {first}부터 {last}까지는 출력 i번 줄"
            ),
        };
        let is_blanks = kind == Kind::Blanks;
        let noun = if is_blanks { "blank" } else { "star" };
        let things = if is_blanks { "공백" } else { "별" };
        let amount = found
            .to_string()
            .parse()
            .map_or(format!("{found} {noun}s"), |number| plural(number, noun));
        // Terms alternate, blanks first.
        let (english_place, korean_place) = match (terms.len() > 2, self.term / 2 + 1) {
            (false, _) => Default::default(),
            (true, 1) if is_blanks => (" at its start".to_owned(), "맨 앞 ".to_owned()),
            (true, run) if is_blanks => (
                format!(" in gap {}", run - 1),
                format!("{}번째 사이 ", run - 1),
            ),
            (true, run) => (format!(" in run {run}"), format!("{run}번째 묶음의 ")),
        };
        let [found_ko, due_ko] = [found, due].map(|count| count.to_string()).map(|text| {
            if text.contains(' ') {
                format!("({text})")
            } else {
                text
            }
        });
        tr!(
            language,
            "{rows} has {amount}{english_place}; it needs {due}",
            "{rows}의 {korean_place}{things}이 {found_ko}개인데, {due_ko}개여야 합니다"
        )
    }
}
