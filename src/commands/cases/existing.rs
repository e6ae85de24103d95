//! The cases that a folder already holds, and which of them must give way to new ones.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use byeol_tutor::encoding::decode;
use byeol_tutor::problem::{Answer, Case, MAX_CASE_BYTES, Part, is_same_answer, part_of};

use crate::files::read_past;
use crate::output::folder::names_in;

/// Far more than one number takes, in any encoding.
const NUMBER_BYTES: u64 = 256;

pub struct Existing<'a> {
    folder: &'a Path,
    /// The files of each case, by its name. A subfolder may be a problem of its own, so it is left alone.
    cases: BTreeMap<String, Vec<(Part, String)>>,
}

struct OldCase<'a> {
    files: &'a [(Part, String)],
    /// What comes before the number in a name such as `model-07`.
    series: Option<&'a str>,
    /// Its input is the number in its name, as in all that `cases` writes.
    looks_written: bool,
    is_contradicted: bool,
}

impl<'a> Existing<'a> {
    pub fn in_folder(folder: &'a Path) -> Self {
        let mut cases: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for name in names_in(folder).filter(|name| folder.join(name).is_file()) {
            if let Some((case, part)) = part_of(&name) {
                cases.entry(case.to_owned()).or_default().push((part, name));
            }
        }
        Existing { folder, cases }
    }

    /// The files that must go, with the answers first, and how many cases stay.
    ///
    /// A case goes if it is named after the same model, or gives another answer to a new input. If
    /// an earlier model of another name wrote that case, the rest of its work goes too.
    pub fn outdated_by(&self, new: &[Case], prefix: &str) -> (Vec<PathBuf>, usize) {
        let answers: HashMap<_, _> = new
            .iter()
            .filter_map(|case| Some((case.n?, &case.answer)))
            .collect();
        let cases = self
            .cases
            .iter()
            .map(|(name, files)| self.read(name, files, &answers));
        let cases: Vec<_> = cases.collect();
        let disproved: HashSet<_> = cases
            .iter()
            .filter(|case| case.looks_written && case.is_contradicted)
            .map(|case| case.series)
            .collect();
        let (outdated, others): (Vec<_>, Vec<_>) = cases.iter().partition(|case| {
            case.is_contradicted
                || case
                    .series
                    .is_some_and(|series| series.eq_ignore_ascii_case(prefix))
                || (case.looks_written && disproved.contains(&case.series))
        });
        let mut files: Vec<_> = outdated.iter().flat_map(|case| case.files).collect();
        files.sort_by_key(|(part, _)| *part == Part::Input);
        let inputs = others
            .iter()
            .flat_map(|case| case.files)
            .filter(|(part, _)| *part == Part::Input);
        (
            files.iter().map(|(_, name)| name.into()).collect(),
            inputs.count(),
        )
    }

    fn read<'b>(
        &self,
        name: &'b str,
        files: &'b [(Part, String)],
        answers: &HashMap<u64, &Answer>,
    ) -> OldCase<'b> {
        let text = |file: Option<&(Part, String)>, limit| {
            let bytes = read_past(&self.folder.join(&file?.1), limit).ok()?;
            Some(decode(&bytes).into_owned())
        };
        let input = files.iter().find(|(part, _)| *part == Part::Input);
        let answer = files.iter().filter(|(part, _)| *part != Part::Input).max();
        let n = text(input, NUMBER_BYTES).and_then(|input| input.trim().parse::<u64>().ok());
        let (series, number) = name
            .rsplit_once('-')
            .and_then(|(series, number)| Some((series, number.parse::<u64>().ok()?)))
            .unzip();
        let differs = |new: &&Answer| {
            let texts = text(answer, MAX_CASE_BYTES).zip(io::read_to_string(text_of(new)).ok());
            texts.is_some_and(|(old, new)| !is_same_answer(&old, &new))
        };
        OldCase {
            files,
            series,
            looks_written: n.is_some() && n == number,
            is_contradicted: n.and_then(|n| answers.get(&n)).is_some_and(differs),
        }
    }
}

/// What an answer's file holds.
pub fn text_of(answer: &Answer) -> Box<dyn Read + '_> {
    match answer.figure() {
        Some(figure) => Box::new(figure.text()),
        None => Box::new(answer.saved_bytes().unwrap_or_default()),
    }
}
