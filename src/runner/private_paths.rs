//! Keeping the names of the teacher's folders out of what a student is shown.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};

use byeol_tutor::class::Homework;

use super::confinement::SYSTEM;

#[derive(Clone, Default)]
pub struct PrivatePaths {
    /// With none, the user is the only reader, and nothing is private.
    hidden_in: Option<Streams>,
    /// Each way in which a program may write each path, the longest first.
    spellings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Streams {
    Reports,
    ReportsAndOutput,
}

impl PrivatePaths {
    /// Where an answer itself may hold a path, outputs are left alone, so that no verdict changes.
    pub fn for_solutions_of(homework: &Homework) -> Self {
        let starts_a_name = |pair: &[u8]| is_separator(pair[0]) && is_in_a_name(pair[1]);
        let cases = homework.questions.iter().flat_map(|it| it.task.cases());
        let mut answers = cases.filter_map(|case| case.answer.saved_bytes());
        let streams = match answers.any(|answer| answer.windows(2).any(starts_a_name)) {
            true => Streams::Reports,
            false => Streams::ReportsAndOutput,
        };
        PrivatePaths {
            hidden_in: Some(streams),
            spellings: Vec::new(),
        }
    }

    pub fn with(&self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut all = self.clone();
        for path in paths.into_iter().filter(|_| self.hidden_in.is_some()) {
            let is_public = |path: &Path| {
                path.parent().is_none() || SYSTEM.iter().any(|system| path.starts_with(system))
            };
            let forms = [std::path::absolute(&path), path.canonicalize()];
            for form in forms.into_iter().flatten().filter(|form| !is_public(form)) {
                all.spellings.extend(spellings(&form));
            }
        }
        all.spellings
            .sort_by_key(|text| (Reverse(text.len()), text.clone()));
        all.spellings.dedup();
        all
    }

    pub fn hidden_in_report(&self, report: &str) -> String {
        let (mut hidden, mut from) = (String::new(), 0);
        for place in self.places_in(report.as_bytes()) {
            hidden += &report[from..place.start];
            hidden += "...";
            from = place.end;
        }
        hidden + &report[from..]
    }

    /// The output keeps its length, by which it may have gone over its limit.
    pub fn hide_in_output(&self, output: &mut [u8]) {
        if self.hidden_in == Some(Streams::ReportsAndOutput) {
            for place in self.places_in(output) {
                output[place].fill(b'?');
            }
        }
    }

    /// From left to right. A name that only starts like a private one is another name.
    fn places_in(&self, text: &[u8]) -> Vec<Range<usize>> {
        let mut places = Vec::<Range<usize>>::new();
        // A picture has none of these, and is passed over quickly.
        if self.spellings.is_empty() || !(text.contains(&b'/') || text.contains(&b'\\')) {
            return places;
        }
        let mut starts_a_path = [false; 256];
        for spelling in &self.spellings {
            starts_a_path[usize::from(spelling.as_bytes()[0])] = true;
        }
        for at in (0..text.len()).filter(|&at| starts_a_path[usize::from(text[at])]) {
            let is_here = |spelling: &&String| {
                let rest = text[at..].strip_prefix(spelling.as_bytes());
                rest.is_some_and(|rest| !rest.first().is_some_and(u8::is_ascii_alphanumeric))
            };
            if places.last().is_none_or(|last| last.end <= at)
                && let Some(spelling) = self.spellings.iter().find(is_here)
            {
                places.push(at..at + spelling.len());
            }
        }
        places
    }
}

/// As it is, as a string literal has it, and with the slashes that gcc prefers on Windows.
pub fn spellings(path: &Path) -> [String; 3] {
    let shown = path.components().as_path().display().to_string();
    // Windows marks a resolved path in a way that programs do not repeat.
    let plain = shown.trim_start_matches(r"\\?\");
    [
        plain.to_owned(),
        plain.replace('\\', r"\\"),
        plain.replace('\\', "/"),
    ]
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b'/' | b'\\')
}

fn is_in_a_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hiding(paths: &[&str]) -> PrivatePaths {
        PrivatePaths {
            hidden_in: Some(Streams::ReportsAndOutput),
            spellings: paths
                .iter()
                .flat_map(|path| spellings(path.as_ref()))
                .collect(),
        }
    }

    #[test]
    fn a_folder_is_hidden_however_it_is_written() {
        let private = hiding(&["/home/kim/py", "/home/kim", r"C:\Users\김"]);
        assert_eq!(
            private.hidden_in_report(
                r"/home/kim/py/a.py /home/kimchi 'C:\\Users\\김\\b' C:/Users/김/c"
            ),
            r".../a.py /home/kimchi '...\\b' .../c"
        );
        let mut output = b"* /home/kim/a".to_vec();
        private.hide_in_output(&mut output);
        assert_eq!(output, b"* ?????????/a");
    }
}
