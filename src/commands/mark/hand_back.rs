//! What goes back to the learning system: the teacher's own gradebook, and Moodle's zip of feedback.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::class::book::{Book, BookError, Cause, MAX_BYTES};
use byeol_tutor::class::{FILLED_BOOK, GRADEBOOK, MOODLE_FEEDBACK, Student, note_on_groups};
use byeol_tutor::error::Result;
use byeol_tutor::words::{Words, plural, quoted_path, tr};
use clap::{Arg, ArgMatches, ValueHint, value_parser};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::files::read_past;
use crate::output;

const PAGE_IN_MOODLE: &str = "feedback.html";

pub fn define(language: Language) -> [Arg; 2] {
    let option = |name: &'static str, partner| Arg::new(name).long(name).requires(partner);
    let gradebook = option("gradebook", "column").value_name("FILE");
    let gradebook = gradebook.value_parser(value_parser!(PathBuf));
    [
        gradebook.value_hint(ValueHint::FilePath).help(tr!(
            language,
            "Your own table of students, as CSV. A copy with the totals is saved as gradebook.csv",
            "쓰고 있는 성적부(CSV). 점수를 채운 사본을 gradebook.csv로 저장합니다"
        )),
        option("column", "gradebook").value_name("NAME").help(tr!(
            language,
            "The column of that table for the totals. It is added if it is missing",
            "성적부에서 점수를 넣을 열의 제목. 없는 열이면 새로 만듭니다"
        )),
    ]
}

pub fn gradebook_path(matches: &ArgMatches) -> Option<&Path> {
    matches
        .get_one::<PathBuf>("gradebook")
        .map(PathBuf::as_path)
}

#[derive(Default)]
pub struct HandBack {
    book: Option<Book>,
    files: Vec<(&'static str, Vec<u8>)>,
    entered: usize,
    notes: Vec<Words>,
}

impl HandBack {
    /// Fails now if the gradebook cannot be filled in, since marking may take long.
    pub fn of(matches: &ArgMatches, results: Option<&Path>) -> Result<HandBack> {
        let column = matches.get_one::<String>("column");
        let (Some(path), Some(column)) = (gradebook_path(matches), column) else {
            return Ok(HandBack::default());
        };
        let file = read_past(path, MAX_BYTES)?;
        let is_the_book = |name: &str| {
            let place = results.and_then(|folder| folder.join(name).canonicalize().ok());
            place.is_some() && place == path.canonicalize().ok()
        };
        let book = match is_the_book(FILLED_BOOK) || is_the_book(GRADEBOOK) {
            true => Err(Cause::AmongTheResults),
            false => Book::read(&file, column),
        };
        let book = book.map_err(|cause| BookError {
            path: quoted_path(path),
            column: column.clone(),
            cause,
        })?;
        Ok(HandBack {
            book: Some(book),
            ..HandBack::default()
        })
    }

    /// A total is None if the student could not be judged.
    pub fn add_totals(&mut self, totals: &[(&Student, Option<f64>)]) {
        if let Some(filled) = self.book.as_ref().map(|book| book.filled(totals)) {
            self.files.push((FILLED_BOOK, filled.file));
            self.entered = filled.entered;
            self.notes.extend(filled.notes);
        }
    }

    /// Moodle knows whose a file is by its folder, which must be named as in the export.
    pub fn add_pages(&mut self, pages: &[(&Student, &str)]) -> Result<()> {
        let students = pages.iter().map(|(student, _)| *student);
        let from_moodle = Vec::from_iter(students.filter(|it| !it.moodle_folders.is_empty()));
        if self
            .book
            .as_ref()
            .is_some_and(|book| book.has_as_groups(&from_moodle))
        {
            self.notes.push(note_on_groups());
            return Ok(());
        }
        let mut zip = None;
        for (student, page) in pages {
            for folder in &student.moodle_folders {
                let zip = zip.get_or_insert_with(|| ZipWriter::new(Cursor::new(Vec::new())));
                let name = format!("{folder}/{PAGE_IN_MOODLE}");
                let started = zip.start_file(name, SimpleFileOptions::default());
                let written = started.and_then(|()| Ok(zip.write_all(page.as_bytes())?));
                written.map_err(cannot_zip)?;
            }
        }
        if let Some(zip) = zip {
            let zip = zip.finish().map_err(cannot_zip)?;
            self.files.push((MOODLE_FEEDBACK, zip.into_inner()));
        }
        Ok(())
    }

    /// Each with its name among the results.
    pub fn files(&self) -> &[(&'static str, Vec<u8>)] {
        &self.files
    }

    pub fn tell(&self, folder: &Path, language: Language) {
        let [book, zip] = [FILLED_BOOK, MOODLE_FEEDBACK].map(|it| quoted_path(&folder.join(it)));
        let is_new = |name| self.files.iter().any(|(written, _)| *written == name);
        if is_new(MOODLE_FEEDBACK) {
            let note = tr!(
                language,
                "to hand the pages back in Moodle, give {zip} to 'Upload multiple feedback files in a zip'",
                "Moodle에서 피드백 파일을 zip으로 한꺼번에 올리는 메뉴에 {zip} 파일을 올리면 학생별로 전달됩니다"
            );
            output::note(language, &note);
        }
        if is_new(FILLED_BOOK) {
            let (count, totals) = (self.entered, plural(self.entered, "total"));
            let note = tr!(
                language,
                "your gradebook, with {totals} entered, is in {book}",
                "성적부에 {count}명의 점수를 넣어 {book} 파일로 저장했습니다"
            );
            output::note(language, &note);
        }
        for note in &self.notes {
            output::note(language, note.get(language));
        }
        // Nothing shows whether byeol or the teacher put it there, so it is not moved.
        for (name, path) in [(FILLED_BOOK, book), (MOODLE_FEEDBACK, zip)] {
            if !is_new(name) && folder.join(name).is_file() {
                let note = tr!(
                    language,
                    "{path} was there before, and does not hold these results",
                    "{path} 파일은 전에 있던 것이라 이번 채점 결과가 들어 있지 않습니다"
                );
                output::note(language, &note);
            }
        }
    }
}

fn cannot_zip(error: zip::result::ZipError) -> output::WriteError {
    output::WriteError::new(Some(Path::new(MOODLE_FEEDBACK)), error.into())
}
