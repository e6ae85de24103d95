//! The teacher's own table, with the totals written into one column. No other byte of it changes.

mod cells;
mod error;
mod headings;
mod layout;
mod matching;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use error::{BookError, Cause, MAX_BYTES};

use super::homework::in_hundredths;
use super::student::Student;
use crate::encoding::{Saved, is_hangul};
use crate::words::{Words, harmless, inert, words};
use cells::Row;
use matching::Found;

pub struct Book {
    saved: Saved,
    body: Vec<u8>,
    separator: u8,
    /// The headings first. The title above them is left out.
    rows: Vec<Row>,
    column: usize,
    /// The heading as it is to be written, if the column is not there yet.
    new_heading: Option<Vec<u8>>,
}

pub struct Filled {
    pub file: Vec<u8>,
    /// How many totals are in it.
    pub entered: usize,
    /// Who is not in it, and why.
    pub notes: Vec<Words>,
}

impl Book {
    pub fn read(file: &[u8], column: &str) -> Result<Book, Cause> {
        let (saved, body) = Saved::of(file);
        let is_a_workbook = file.starts_with(b"PK\x03\x04") || body.trim_ascii().starts_with(b"<");
        match () {
            () if column.trim().is_empty() => return Err(Cause::NoColumnName),
            () if is_a_workbook || body.contains(&0) => return Err(Cause::NotCsv),
            () if file.len() as u64 > MAX_BYTES => return Err(Cause::TooLarge),
            // Damaged UTF-16 could not be written back as it is.
            () if saved.file(&body) != file => return Err(Cause::NotCsv),
            () => {}
        }
        let (separator, rows) = layout::table_in(&body, saved)?;
        let headings = Vec::from_iter(rows[0].texts());
        let (column, new_heading) = match headings::columns_named(&headings, column)[..] {
            [at] if headings::says_who(headings[at]) => return Err(Cause::ColumnSaysWho),
            [at] => (at, None),
            [] => {
                let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
                let last = headings.iter().position(|it| headings::ends_the_row(it));
                let heading = written(&inert(column.trim()), separator, false);
                let heading = saved.encode(&heading).ok_or(Cause::Unwritable)?;
                (last.unwrap_or(width), Some(heading))
            }
            _ => return Err(Cause::TwoColumns),
        };
        Ok(Book {
            saved,
            body,
            separator,
            rows,
            column,
            new_heading,
        })
    }

    /// Whether it shows that these are Moodle's groups, whatever they are called.
    pub fn has_as_groups(&self, students: &[&Student]) -> bool {
        matching::are_groups(&self.rows[0], &self.rows[1..], students)
    }

    /// A total is None if the student could not be judged.
    pub fn filled(&self, totals: &[(&Student, Option<f64>)]) -> Filled {
        let is_totals = |at| self.new_heading.is_none() && at == self.column;
        let headings = self.rows[0].texts().enumerate();
        let headings = Vec::from_iter(headings.map(|(at, it)| (!is_totals(at)).then_some(it)));
        let students = Vec::from_iter(totals.iter().map(|(student, _)| *student));
        let found = matching::find(&headings, &self.rows[1..], &students);

        let (mut cells, mark) = (HashMap::new(), self.decimal_mark());
        let [mut nowhere, mut in_doubt, mut unjudged, mut by_name] = [const { Vec::new() }; 4];
        for (&(student, total), found) in totals.iter().zip(found) {
            match (found, total) {
                (Found::Nowhere, _) => nowhere.push(student),
                (Found::InDoubt, _) => in_doubt.push(student),
                (_, None) => unjudged.push(student),
                (Found::Row(row) | Found::DespiteItsId(row), Some(total)) => {
                    by_name.extend((found != Found::Row(row)).then_some(student));
                    // Adding 0 makes -0 into 0.
                    let total = (in_hundredths(total) + 0.0).to_string();
                    cells.insert(row + 1, total.replace('.', mark));
                }
            }
        }
        let notes = [
            (
                nowhere,
                words!(
                    "not entered, because the gradebook has no row for them",
                    "성적부에서 찾지 못해 점수를 넣지 못한 학생"
                ),
            ),
            (
                in_doubt,
                words!(
                    "not entered, because it is not clear which row of the gradebook is theirs",
                    "성적부의 어느 행인지 분명하지 않아 점수를 넣지 못한 학생"
                ),
            ),
            (
                unjudged,
                words!(
                    "not entered in the gradebook, because they were not judged",
                    "채점을 보류해서 성적부에 점수를 넣지 않은 학생"
                ),
            ),
            (
                by_name,
                words!(
                    "entered by name, though the gradebook has another id for them",
                    "성적부와 번호가 달라 이름으로 찾아 점수를 넣은 학생"
                ),
            ),
        ];
        let notes = notes
            .into_iter()
            .filter(|(students, _)| !students.is_empty());
        Filled {
            file: self.saved.file(&self.body_with(&cells)),
            entered: cells.len(),
            notes: notes
                .map(|(students, cause)| listed(cause, &students))
                .collect(),
        }
    }

    /// Excel separates cells by semicolons where a comma marks decimals, and there it would take
    /// 7.5 for a date. Korea marks them by a point.
    fn decimal_mark(&self) -> &'static str {
        let texts = || self.rows.iter().flat_map(Row::texts);
        let has_decimals = |mark: char| {
            let is_digits = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit());
            let mut parts = texts().filter_map(|text| text.split_once(mark));
            parts.any(|(whole, part)| is_digits(whole) && is_digits(part) && part.len() != 3)
        };
        let is_korean = texts().any(|text| text.contains(is_hangul));
        let by_habit = self.separator == b';' && !is_korean;
        match !has_decimals('.') && (has_decimals(',') || by_habit) {
            true => ",",
            false => ".",
        }
    }

    /// `cells` has the new text for each row that gets one.
    fn body_with(&self, cells: &HashMap<usize, String>) -> Vec<u8> {
        let (mut body, mut copied) = (Vec::new(), 0);
        for (at, row) in self.rows.iter().enumerate() {
            let is_quoted = |cell: &cells::Cell| self.body[cell.place.clone()].starts_with(b"\"");
            let new = cells
                .get(&at)
                .map(|it| written(it, self.separator, row.0.iter().all(is_quoted)));
            let is_an_empty_line = row.0.len() == 1 && row.filled() == 0;
            let mut new = match (new, &self.new_heading) {
                (Some(total), _) => total.into_bytes(),
                (None, Some(heading)) if at == 0 => heading.clone(),
                (None, Some(_)) if !is_an_empty_line => Vec::new(),
                (None, _) => continue,
            };
            let place = match row.0.get(self.column) {
                Some(cell) if self.new_heading.is_none() => cell.place.clone(),
                Some(next) => {
                    new.push(self.separator);
                    next.place.start..next.place.start
                }
                None => {
                    new = [vec![self.separator; self.column + 1 - row.0.len()], new].concat();
                    row.end()..row.end()
                }
            };
            body.extend(&self.body[copied..place.start]);
            body.extend(new);
            copied = place.end;
        }
        body.extend(&self.body[copied..]);
        body
    }
}

fn written(text: &str, separator: u8, in_quotes: bool) -> String {
    match in_quotes || text.contains([char::from(separator), '"', '\r', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.to_owned(),
    }
}

fn listed(cause: Words, students: &[&Student]) -> Words {
    let title = |student: &&Student| match &student.id {
        Some(id) if !student.name.contains(id) => format!("{} ({id})", student.name),
        _ => student.name.clone(),
    };
    let names = harmless(&Vec::from_iter(students.iter().map(title)).join(", "));
    words!("{cause}: {names}", "{cause}: {names}"; cause)
}
