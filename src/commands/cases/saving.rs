//! Putting new cases in a folder, in place of those that they outdate.

use std::io::{self, Write};
use std::path::Path;

use byeol_tutor::error::Result;
use byeol_tutor::problem::Case;

use super::existing::{Existing, text_of};
use crate::output::folder::{Folder, Replaced};

pub struct Saved {
    pub replaced: Replaced,
    /// How many of the teacher's own cases stay beside the new ones.
    pub others: usize,
}

/// The answers are moved out first and moved in first. If byeol is killed halfway, some file then
/// lacks its partner, and the folder is refused instead of being taken for a smaller problem.
pub fn save(cases: &[Case], prefix: &str, path: &Path) -> Result<Saved> {
    let mut folder = Folder::claim(path)?;
    // Padded with zeros, so that testers which sort by name go from the smallest up.
    let digits = cases.iter().map(|case| case.name.len()).max().unwrap_or(0);
    let name = |case: &Case, extension| match case.name.as_str() {
        "" => format!("{prefix}.{extension}"),
        name => format!("{prefix}-{name:0>digits$}.{extension}"),
    };
    for case in cases {
        folder.write(name(case, "out").into(), |file| {
            io::copy(&mut text_of(&case.answer), file).map(drop)
        })?;
    }
    for case in cases {
        folder.write(name(case, "in").into(), |file| file.write_all(&case.input))?;
    }

    let (outdated, others) = Existing::in_folder(path).outdated_by(cases, prefix);
    Ok(Saved {
        replaced: folder.replace(&outdated)?,
        others,
    })
}
