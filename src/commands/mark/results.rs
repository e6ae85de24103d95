//! The folder of results: a gradebook, and a page for each student.

use std::io::Write;
use std::path::{Path, PathBuf};

use byeol_core::Language;
pub use byeol_tutor::class::{FEEDBACK, GRADEBOOK};
use byeol_tutor::class::{FILLED_BOOK, Homework, Marks, page_names};
use byeol_tutor::error::Result;
use byeol_tutor::view::mark::{feedback, gradebook};

use super::hand_back::HandBack;
use crate::files::read_past;
use crate::output::folder::{Folder, Replaced, names_in};

pub struct Results(Folder);

impl Results {
    /// Fails now if saving is bound to fail, since marking may take long.
    pub fn prepare(folder: &Path) -> Result<Results> {
        let folder = Folder::claim(folder)?;
        folder.check_subfolder(FEEDBACK)?;
        for name in [GRADEBOOK, FILLED_BOOK] {
            folder.check_replaceable(Path::new(name))?;
        }
        Ok(Results(folder))
    }

    pub fn replace(
        self,
        class: &[Marks],
        homework: &Homework,
        hand_back: &mut HandBack,
        language: Language,
    ) -> Result<Replaced> {
        let Results(mut folder) = self;
        let names = page_names(class.iter().map(|marks| marks.student.name.as_str()));
        let mut pages = Vec::new();
        for (marks, name) in class.iter().zip(&names) {
            let page = feedback::page(name, marks, homework, language);
            folder.write(Path::new(FEEDBACK).join(name), |file| {
                file.write_all(page.as_bytes())
            })?;
            pages.push((&marks.student, page));
        }
        hand_back.add_pages(&Vec::from_iter(
            pages
                .iter()
                .map(|(student, page)| (*student, page.as_str())),
        ))?;
        let handed_in = class.iter().filter(|marks| marks.has_handed_in);
        let totals = handed_in.map(|marks| (&marks.student, marks.total(homework)));
        hand_back.add_totals(&Vec::from_iter(totals));
        for (name, bytes) in hand_back.files() {
            folder.write(name.into(), |file| file.write_all(bytes))?;
        }
        // The gradebook goes first and comes last, so it never stands beside half of its pages.
        folder.write(GRADEBOOK.into(), |file| {
            file.write_all(&gradebook::csv(class, homework, language))
        })?;
        let mut outdated = vec![GRADEBOOK.into()];
        outdated.extend(signed_pages(&folder.path().join(FEEDBACK)));
        folder.replace(&outdated)
    }
}

/// Those that byeol wrote, also for students who are not in this class. A teacher's copy stays.
fn signed_pages(pages: &Path) -> impl Iterator<Item = PathBuf> {
    let is_signed = move |name: &String| {
        let (page, signature) = (pages.join(name), feedback::signature(name));
        page.is_file()
            && read_past(&page, signature.len() as u64)
                .is_ok_and(|start| start.starts_with(signature.as_bytes()))
    };
    names_in(pages)
        .filter(is_signed)
        .map(|name| Path::new(FEEDBACK).join(name))
}
