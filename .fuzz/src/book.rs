//! A teacher's gradebook, and what filling it in changes.

use std::collections::HashSet;
use std::sync::LazyLock;

use byeol_tutor::class::book::{Book, BookError};
use byeol_tutor::class::{Roster, Student};
use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};

use crate::names::listing;
use crate::{LANGUAGES, check_harmless, utf16, worded};

const BOM: &[u8] = "\u{feff}".as_bytes();
const COLUMNS: [&str; 4] = ["Week 3", "3주차", "a,b;\"ü\"", "=1"];
/// With namesakes, and ids of each kind. book.dict has their names.
const FILES: &str = "20241234_김민준.py\n20249876_김민준.py\n이서연.py\nkim.py\nJörg Müller.py\n\
    Ann Lee_7_assignsubmission_file_a.py\nAnn Lee_8_assignsubmission_file_22222.py\n\
    Week 3_mkim_attempt_2024-12-05-11-49-00_a.py";
static CLASS: LazyLock<Vec<Student>> = LazyLock::new(|| {
    let mut roster = Roster::new(&[], None);
    worded(roster.add(&listing(FILES.as_bytes()), |_| None));
    Vec::from_iter(roster.students().into_iter().map(|it| it.student))
});

/// The first byte chooses the column and how the file is saved.
pub fn book(bytes: &[u8]) {
    let [choice, rest @ ..] = bytes else { return };
    let (text, column) = (String::from_utf8_lossy(rest), usize::from(choice / 8));
    let file = match choice % 8 {
        0 => [BOM, rest].concat(),
        1 => utf16(&text),
        2 => EUC_KR.encode(&text).0.into(),
        3 => WINDOWS_1252.encode(&text).0.into(),
        4 => SHIFT_JIS.encode(&text).0.into(),
        // Half a character is damage that nothing else here leads to.
        5 => [utf16(&text), vec![0x3D, 0xD8]].concat(),
        _ => rest.to_vec(),
    };
    let column = COLUMNS[column % COLUMNS.len()];
    let book = Book::read(&file, column).map_err(|cause| {
        let (path, column) = ("'a.csv'".into(), column.into());
        BookError {
            path,
            column,
            cause,
        }
        .into()
    });
    let Some(book) = worded(book) else { return };
    // The first student was not judged.
    let total = |at: u32| (at > 0).then(|| 9_753_100.5 + f64::from(at));
    let totals = Vec::from_iter(CLASS.iter().zip((0..).map(total)));
    let filled = book.filled(&totals);
    for note in &filled.notes {
        check_harmless(&LANGUAGES.map(|it| note.get(it)).concat());
    }

    let (before, mut after) = (units(&file), units(&filled.file));
    if file.is_ascii() && !filled.file.is_ascii() {
        after = units(filled.file.strip_prefix(BOM).expect("Excel needs a BOM"));
    } else {
        assert_eq!(bom_of(&file), bom_of(&filled.file));
    }
    let fits = |&separator: &u8| {
        let [before, after] = [&before, &after].map(|it| table(it, separator.into()));
        let width = after.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut ways = (0..width).flat_map(|at| [(at, false), (at, true)]);
        ways.any(|(at, is_new)| totals_in(&before, &after, at, is_new) == Some(filled.entered))
    };
    let shown = || String::from_utf8_lossy(&filled.file);
    assert!(b",;\t".iter().any(fits), "{:?}", shown());
}

fn bom_of(file: &[u8]) -> &[u8] {
    let boms = [BOM, b"\xff\xfe", b"\xfe\xff", b""];
    let found = boms.into_iter().find(|bom| file.starts_with(bom));
    found.unwrap_or_default()
}

/// The bytes after a BOM, or those of UTF-16 in pairs. Nothing is decoded, so nothing is mended.
fn units(file: &[u8]) -> Vec<u32> {
    let (bom, body) = file.split_at(bom_of(file).len());
    let unit = |bytes: &[u8]| match *bytes {
        [low, high] if bom[0] == 0xFF => u16::from_le_bytes([low, high]).into(),
        [high, low] => u16::from_be_bytes([high, low]).into(),
        _ => bytes[0].into(),
    };
    let size = if bom.len() == 2 { 2 } else { 1 };
    body.chunks(size).map(unit).collect()
}

/// Cells keep their quotes, so the rows hold every byte of the file.
struct Row<'a> {
    cells: Vec<&'a [u32]>,
    end: Option<u32>,
}

/// A second reader, which shares no code with the one that is tested.
fn table(units: &[u32], separator: u32) -> Vec<Row<'_>> {
    let (mut rows, mut cells, mut start) = (Vec::new(), Vec::new(), 0);
    let (mut is_quoted, mut may_quote, mut is_blank) = (false, true, true);
    for (at, &unit) in units.iter().enumerate() {
        let c = char::from_u32(unit).unwrap_or_default();
        if c == '"' && (is_quoted || may_quote) {
            (is_quoted, may_quote, is_blank) = (!is_quoted, true, false);
        } else if !is_quoted && (unit == separator || "\r\n".contains(c)) {
            cells.push(&units[start..at]);
            (start, may_quote, is_blank) = (at + 1, true, true);
            if unit != separator {
                let (cells, end) = (std::mem::take(&mut cells), Some(unit));
                rows.push(Row { cells, end });
            }
        } else {
            is_blank &= c == ' ';
            may_quote = is_blank;
        }
    }
    cells.push(&units[start..]);
    rows.push(Row { cells, end: None });
    rows
}

/// How many totals were entered, if each is there once and all that changed is this column.
fn totals_in(before: &[Row], after: &[Row], column: usize, is_new: bool) -> Option<usize> {
    let (mut totals, mut needs_a_heading) = (HashSet::new(), is_new);
    (before.len() == after.len()).then_some(())?;
    for (old, new) in before.iter().zip(after) {
        (old.end == new.end).then_some(())?;
        if old.cells == new.cells {
            continue;
        }
        let (mut cells, cell) = (old.cells.clone(), *new.cells.get(column)?);
        cells.resize(cells.len().max(column + usize::from(!is_new)), &[]);
        match is_new {
            true => cells.insert(column, cell),
            false => cells[column] = cell,
        }
        let text = String::from_iter(cell.iter().filter_map(|&it| char::from_u32(it)));
        let text = text.trim_matches('"').replace(',', ".");
        let is_expected = match text.parse::<f64>() {
            _ if std::mem::take(&mut needs_a_heading) => !text.is_empty(),
            Ok(total) => total > 9_753_101.0 && totals.insert(text),
            Err(_) => is_new && cell.is_empty(),
        };
        (is_expected && cells == new.cells).then_some(())?;
    }
    (!needs_a_heading).then_some(totals.len())
}
