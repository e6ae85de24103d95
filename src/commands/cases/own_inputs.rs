//! The `.in` files that a teacher has written, and saving the answers beside them.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use byeol_tutor::encoding::with_line_feeds;
use byeol_tutor::error::Result;
use byeol_tutor::problem::{Case, MAX_CASE_BYTES, Part, decode_case_files, part_of};
use byeol_tutor::words::shown_path;

use super::CasesError;
use crate::cli::problem::case_files;
use crate::files::read_past;
use crate::output::folder::{Folder, Replaced};

pub struct OwnInputs {
    /// Their answers are empty.
    pub cases: Vec<Case>,
    /// The files of each of them, by their paths within the folder. The input is first.
    files: Vec<Vec<(Part, PathBuf)>>,
}

impl OwnInputs {
    /// The inputs that `check` would find.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let found = match folder.exists() {
            true => case_files(folder)?,
            false => Vec::new(),
        };
        let (mut by_case, mut inputs) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (name, path) in &found {
            let (case, part) = part_of(name).expect("it is a case's file");
            let within = path.strip_prefix(folder).unwrap_or(path).to_owned();
            by_case.entry(case).or_default().push((part, within));
            if part == Part::Input {
                inputs.push((name.clone(), read_past(path, MAX_CASE_BYTES)?));
            }
        }
        inputs.sort();
        let (mut cases, mut files) = (Vec::new(), Vec::new());
        for (name, text) in decode_case_files(&shown_path(folder), inputs)? {
            let (case, _) = part_of(&name).expect("it is a case's file");
            if let Some(mut its_files) = by_case.remove(case) {
                its_files.sort();
                files.push(its_files);
                cases.push(Case::of_texts(case, &with_line_feeds(&text), ""));
            }
        }
        match cases.is_empty() {
            true => Err(CasesError::NoInputs(folder.to_owned()).into()),
            false => Ok(OwnInputs { cases, files }),
        }
    }

    /// `answered` are its cases, in their order. No input is touched.
    pub fn save(&self, answered: &[Case], path: &Path) -> Result<Replaced> {
        let (mut folder, mut outdated) = (Folder::claim(path)?, Vec::new());
        for (case, files) in answered.iter().zip(&self.files) {
            let old_answers = files.iter().filter(|(part, _)| *part != Part::Input);
            outdated.extend(old_answers.map(|(_, name)| name.clone()));
            let name = match files.iter().find(|(part, _)| *part == Part::Answer) {
                Some((_, name)) => name.clone(),
                None => answer_beside(&files[0].1),
            };
            let answer = case.answer.saved_bytes().unwrap_or_default();
            folder.write(name, |file| file.write_all(answer))?;
        }
        folder.replace(&outdated)
    }
}

fn answer_beside(input: &Path) -> PathBuf {
    let added_by_notepad = input
        .extension()
        .filter(|it| it.eq_ignore_ascii_case("txt"));
    match added_by_notepad {
        Some(_) => input.with_extension("").with_extension("out"),
        None => input.with_extension("out"),
    }
}
