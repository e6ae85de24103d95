//! When two ids, or two names, are the same person's.

use unicode_normalization::UnicodeNormalization;

/// A shorter number may be a question's, a date or a score.
pub const MIN_NUMBER_DIGITS: usize = 5;

/// Who gave out an id. Two ids of one issuer are two students.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Issuer {
    Moodle,
    /// The id is that of a whole group, and so of no row in a gradebook.
    MoodleGroup,
    Canvas,
    Blackboard,
    Brightspace,
    /// A student number, which the student may have mistyped.
    School,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    pub issuer: Issuer,
    pub text: String,
}

/// The same however a spreadsheet has kept it: `007`, `7`, `7.0`, `#007`, `'007` or `="007"`.
pub fn bare_id(text: &str) -> String {
    let text = text.trim().trim_matches(['#', '\'', '=', '"']);
    let text = text.strip_suffix(".0").unwrap_or(text).to_lowercase();
    match text
        .bytes()
        .all(|it| it.is_ascii_digit() || b"-,".contains(&it))
    {
        true => text.replace(['-', ','], "").trim_start_matches('0').into(),
        false => text,
    }
}

/// A name's words, without letter case, punctuation or a student number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(Vec<String>);

impl Name {
    pub fn of(text: &str) -> Name {
        let text = text.nfkc().collect::<String>().to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty() && !is_a_number(word));
        Name(words.map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn joined(&self) -> String {
        self.0.concat()
    }

    /// Names that are the same have the same letters, so this finds the few to compare.
    pub fn letters(&self) -> Vec<char> {
        let mut letters = Vec::from_iter(self.joined().chars());
        letters.sort_unstable();
        letters
    }

    /// The family name may come first or last, and Canvas writes `Kim, Minjun` as `kimminjun`.
    pub fn is_same_as(&self, other: &Name) -> bool {
        let turns_into = |name: &Name, other: &Name| {
            let turned = |at| [&name.0[at..], &name.0[..at]].concat().concat();
            (0..name.0.len()).any(|at| turned(at) == other.joined())
        };
        turns_into(self, other) || turns_into(other, self)
    }
}

pub fn is_a_number(word: &str) -> bool {
    word.len() >= MIN_NUMBER_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_in_each_systems_spelling() {
        let same = |a, b| Name::of(a).is_same_as(&Name::of(b));
        assert!(same("kimminjun", "Min-jun Kim") && same("Kim, Minjun", "MINJUN KIM"));
        assert!(same("민준 김", "김민준(20241234)"));
        assert!(!same("김민준", "김준민") && !same("김민준A", "김민준B") && !same("", ""));
    }

    #[test]
    fn an_id_is_the_same_however_a_spreadsheet_kept_it() {
        for kept in ["00712", "712", "712.0", "#0712", "'0712", "=\"0712\" "] {
            assert_eq!(bare_id(kept), "712");
        }
        assert_eq!(bare_id("2024-12345"), "202412345");
        assert_ne!(bare_id("kim-1"), bare_id("kim1"));
    }
}
