//! A record for a terminal: the two pictures, the calls, the first wrong write, and the hints.

use byeol_core::Language;

use super::{calls, cell, pictures};
use crate::hints::Traced;
use crate::record::{Loss, Record};
use crate::view::check::hints;
use crate::view::check::text::in_words;
use crate::view::table::BOLD;
use crate::words::{first_few, harmless, tr, wrapped};

const MAX_LINES_NAMED: usize = 12;

pub fn of(
    name: &str,
    Traced { record, hints }: &Traced,
    columns: usize,
    language: Language,
) -> String {
    let (verdict, input) = (
        in_words(record.verdict, language),
        record.case.label(language),
    );
    let mistake = record.first_mistake();
    let mut sections = vec![
        format!("{verdict}: {}, {input}\n", harmless(name)),
        pictures::side_by_side(record, mistake.map(|it| it.place), columns, language),
        calls::tree(record, language),
    ];
    if let Some(mistake) = mistake.filter(|_| !record.steps.is_empty()) {
        sections.push(cell::first_mistake(name, record, &mistake, language));
    }
    if let lines @ [_, ..] = &record.never_ran()[..] {
        let lines = first_few(lines.iter().map(usize::to_string), MAX_LINES_NAMED, ", ");
        let label = tr!(language, "Lines that never ran", "실행되지 않은 코드 줄");
        sections.push(format!("{BOLD}{label}:{BOLD:#} {lines}\n"));
    }
    sections.push(notes(record, language));
    sections.retain(|it| !it.is_empty());
    sections.join("\n") + &hints::list(name, &hints.list, language)
}

/// What the record lacks.
pub fn notes(record: &Record, language: Language) -> String {
    let label = tr!(language, "note", "참고");
    let note = |loss: &Loss| {
        let words = wrapped(loss.words().get(language), 74, 6);
        format!("{BOLD}{label}:{BOLD:#} {words}\n")
    };
    record.losses.iter().map(note).collect()
}
