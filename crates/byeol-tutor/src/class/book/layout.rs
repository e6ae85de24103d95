//! Where the table lies in a file: what separates its cells, and which row holds its headings.

use super::cells::{self, Row};
use super::error::Cause;
use super::headings;
use crate::encoding::Saved;

/// The likeliest comes last.
const SEPARATORS: [u8; 3] = *b"\t;,";
/// How far down the headings may be.
const MOST_TITLE_ROWS: usize = 30;

/// The separator, and the rows from the headings on. The headings are the row that best says who
/// the students are, and then the fullest.
pub fn table_in(body: &[u8], saved: Saved) -> Result<(u8, Vec<Row>), Cause> {
    let merit = |row: &Row| {
        let who = row.texts().filter(|it| headings::says_who(it)).count();
        let is_data = row
            .texts()
            .any(|it| it.parse::<u64>().is_ok_and(|it| it > 9999));
        (who > 0, !is_data, row.filled(), who)
    };
    let readings = SEPARATORS.map(|separator| (separator, cells::rows(body, separator, saved)));
    // A separator that cannot read the file still counts, by what comes before the open quote.
    let header_in = |separator: u8, rows: &Result<Vec<Row>, usize>| {
        let best = |rows: &[Row]| {
            let top = rows.iter().take(MOST_TITLE_ROWS).map(merit).enumerate();
            top.rev().max_by_key(|(_, merit)| *merit)
        };
        match rows {
            Ok(rows) => best(rows),
            Err(line) => {
                let lines = body.split_inclusive(|&byte| byte == b'\n').take(line - 1);
                best(&cells::rows(&Vec::from_iter(lines).concat(), separator, saved).ok()?)
            }
        }
    };
    let readings = readings.map(|(separator, rows)| (header_in(separator, &rows), separator, rows));
    let best = readings
        .into_iter()
        .max_by_key(|(header, ..)| header.map(|(_, merit)| merit));
    let (header, separator, rows) = best.expect("there are separators");
    let mut rows = rows.map_err(Cause::OpenQuote)?;
    let (at, (says_who, is_no_data, ..)) = header.ok_or(Cause::NoHeader)?;
    let rows = rows.split_off(at);
    let has_students = rows[1..].iter().any(|row| row.filled() > 0);
    let is_a_header = says_who || (is_no_data && rows[0].filled() > 1);
    (is_a_header && has_students)
        .then_some((separator, rows))
        .ok_or(Cause::NoHeader)
}
