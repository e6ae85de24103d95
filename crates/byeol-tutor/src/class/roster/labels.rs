//! What a name that a student or a teacher chose says about whose file or folder it is.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::vocabulary::{
    Vocabulary, is_a_family_name, is_a_full_name, starts_as_a_korean_name, words_of,
};
use crate::class::person::MIN_NUMBER_DIGITS;
use crate::encoding::is_hangul;

/// What this many students have in their files' names is about the course.
const MANY: usize = 3;
/// Beside a name, 007 is a student number too, and so is 1203 for a year, a class and a seat.
const SHORT_NUMBER_DIGITS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Label {
    pub number: Option<String>,
    /// Empty only if there is a number.
    pub name: String,
    /// Whether `name` is evidently a person's.
    pub is_a_person: bool,
    /// Whether it is only about the homework, as `star` is.
    pub is_nameless: bool,
    /// The words beside a person's name that might tell two of that name apart.
    pub rest: String,
}

/// Reads a name among those of the whole class.
pub struct Labels<'a> {
    vocabulary: &'a Vocabulary,
    /// In how many names each word is.
    counts: HashMap<&'a str, usize>,
    names: usize,
    /// The numbers that each word stands beside. A name has few.
    numbers_beside: HashMap<&'a str, HashSet<&'a str>>,
    /// Dates and course codes.
    shared_numbers: HashSet<String>,
}

impl<'a> Labels<'a> {
    pub fn of(stems: &[&'a str], vocabulary: &'a Vocabulary) -> Self {
        let stems: HashSet<&str> = stems.iter().copied().collect();
        let mut labels = Labels {
            vocabulary,
            counts: HashMap::new(),
            names: stems.len(),
            numbers_beside: HashMap::new(),
            shared_numbers: HashSet::new(),
        };
        for &stem in &stems {
            let numbers = labels.numbers_in(stem);
            for word in words_of(stem) {
                *labels.counts.entry(word).or_default() += 1;
                let beside = labels.numbers_beside.entry(word).or_default();
                beside.extend(numbers.iter().map(|number| &stem[number.clone()]));
            }
        }
        let mut users: HashMap<&str, HashSet<(bool, String)>> = HashMap::new();
        for stem in &stems {
            for number in labels.numbers_in(stem) {
                let label = labels.beside(stem, number.clone());
                let first_word = label.name.split(' ').next().unwrap_or_default();
                let user = (label.is_a_person, first_word.to_owned());
                users.entry(&stem[number]).or_default().insert(user);
            }
        }
        for (number, users) in users {
            let people = users.iter().filter(|(is_a_person, _)| *is_a_person).count();
            let is_everybodys = users.len() >= MANY && labels.is_common(number);
            if people >= MANY || (is_everybodys && is_a_date(number)) {
                labels.shared_numbers.insert(number.to_owned());
            }
        }
        labels
    }

    pub fn read(&self, stem: &str) -> Label {
        let numbers = self.numbers_in(stem).into_iter();
        let likeliest = numbers.min_by_key(|number| {
            let number = &stem[number.clone()];
            let is_short = number.len() < MIN_NUMBER_DIGITS;
            (
                is_short,
                is_a_date(number),
                self.is_common(number),
                usize::MAX - number.len(),
            )
        });
        let numbered = likeliest.map(|number| (number.len(), self.beside(stem, number)));
        let is_named = |label: &Label| label.is_a_person || starts_as_a_korean_name(&label.name);
        match numbered {
            Some((digits, label)) if digits >= MIN_NUMBER_DIGITS || is_named(&label) => label,
            _ => self.unnumbered(stem),
        }
    }

    /// Each that may be a student number: `20241234`, `B812345` or `2024-12345`.
    fn numbers_in(&self, stem: &str) -> Vec<Range<usize>> {
        let (mut numbers, mut end) = (Vec::<Range<usize>>::new(), 0);
        while let Some(skipped) = stem[end..].find(|c: char| c.is_ascii_digit()) {
            let mut start = end + skipped;
            end = start + stem[start..].bytes().take_while(u8::is_ascii_digit).count();
            let letters = stem[..start]
                .bytes()
                .rev()
                .take_while(u8::is_ascii_alphabetic);
            let letters = letters.count();
            let is_its_year = |year: &mut Range<usize>| {
                let year = &stem[year.start..start];
                year.len() == "2024-".len() && year.starts_with("20") && year.ends_with('-')
            };
            if end - start == "12345".len()
                && let Some(year) = numbers.pop_if(is_its_year)
            {
                start = year.start;
            } else if letters == 1 && end - start >= MIN_NUMBER_DIGITS {
                start -= 1;
            }
            let number = &stem[start..end];
            let is_a_problem = number.starts_with(|c: char| c.is_ascii_digit())
                && self.vocabulary.is_about_homework(number);
            // As the 101 of `cs101` is.
            let is_part_of_a_word = letters > 0 && number.len() < MIN_NUMBER_DIGITS;
            if number.len() >= SHORT_NUMBER_DIGITS && !is_a_problem && !is_part_of_a_word {
                numbers.push(start..end);
            }
        }
        numbers.retain(|number| !self.shared_numbers.contains(&stem[number.clone()]));
        numbers
    }

    fn is_common(&self, word: &str) -> bool {
        let count = self.counts.get(word).copied().unwrap_or(0);
        count >= MANY && count * 2 > self.names
    }

    fn is_noise(&self, word: &str) -> bool {
        self.vocabulary.is_about_homework(word) || self.shared_numbers.contains(word)
    }

    fn beside(&self, stem: &str, number: Range<usize>) -> Label {
        let is_telling = |word: &&str| {
            word.len() > 1
                && !word.starts_with(|c: char| c.is_ascii_digit())
                && !self.is_noise(word)
        };
        let [before, after] = [&stem[..number.start], &stem[number.end..]]
            .map(|side| Vec::from_iter(words_of(side).filter(is_telling)));
        let by_distance = (after.iter().enumerate()).chain(before.iter().rev().enumerate());
        let korean = by_distance.filter(|(_, word)| word.starts_with(is_hangul));
        let korean = korean.min_by_key(|&(distance, word)| {
            let is_a_name = self.vocabulary.korean_name(word).is_some();
            let numbers = self.numbers_beside.get(word).map_or(0, HashSet::len);
            (!is_a_name, numbers.max(MANY - 1), distance)
        });
        let korean_name = korean.and_then(|(_, word)| self.vocabulary.korean_name(word));
        let mut words = [&before[..], &after].concat();
        let is_own = |word: &&str| !self.is_common(word) || is_a_family_name(word);
        if words.iter().any(is_own) {
            words.retain(is_own);
        }
        let is_latin_name = is_a_latin_name(&words);
        let name = match (korean_name, korean) {
            (Some(name), _) => name.to_owned(),
            (None, Some((_, word))) if !is_latin_name => (*word).to_owned(),
            _ => words.join(" "),
        };
        Label {
            number: Some(stem[number].to_owned()),
            name,
            is_a_person: korean_name.is_some() || is_latin_name,
            ..Label::default()
        }
    }

    fn unnumbered(&self, stem: &str) -> Label {
        // Google Forms adds ` - NAME` to each upload.
        let uploader = stem.rsplit_once(" - ").map(|(_, name)| name.trim());
        let is_a_name = |name: &&str| {
            let words = Vec::from_iter(words_of(name));
            is_a_full_name(&words) && !words.iter().any(|word| self.is_noise(word))
        };
        let stem = uploader.filter(is_a_name).unwrap_or(stem);
        let all = Vec::from_iter(words_of(stem));
        let kept = all.iter().copied().filter(|word| !self.is_noise(word));
        let (digits, words): (Vec<_>, Vec<_>) =
            kept.partition(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        // A number that many have is a question's.
        let is_rare = |word: &&str| self.counts.get(word).is_none_or(|&count| count < MANY);
        let person = |name: &str, others: &[&str]| {
            let rest = others.iter().chain(&digits).copied().filter(is_rare);
            Label {
                name: name.to_owned(),
                is_a_person: true,
                rest: Vec::from_iter(rest).join(" "),
                ..Label::default()
            }
        };
        let korean = words.iter().enumerate().filter_map(|(at, word)| {
            let name = self.vocabulary.korean_name(word)?;
            (words.len() == 1 || !self.is_common(word)).then_some((at, name))
        });
        // From the first word that is not about the homework to the last, as it is written.
        let core = || {
            let is_kept = |word: &&str| words.contains(word);
            let (first, last) = (
                all.iter().copied().find(is_kept)?,
                all.iter().copied().rfind(is_kept)?,
            );
            let offset = |word: &str| word.as_ptr().addr() - stem.as_ptr().addr();
            Some(&stem[offset(first)..offset(last) + last.len()])
        };
        let has_own_number = digits
            .iter()
            .any(|word| word.bytes().filter(u8::is_ascii_digit).count() > 2);
        let is_a_question = |word: &&str| self.vocabulary.names_a_question(word);
        let name = match (&Vec::from_iter(korean)[..], core()) {
            _ if has_own_number => stem,
            (&[(at, name)], _) => return person(name, &[&words[..at], &words[at + 1..]].concat()),
            (_, Some(core)) if is_a_latin_name(&words) => return person(core, &[]),
            (_, Some(core)) if digits.is_empty() && all.iter().any(is_a_question) => core,
            _ => stem,
        };
        Label {
            name: name.to_owned(),
            is_nameless: words.is_empty() && !has_own_number,
            ..Label::default()
        }
    }
}

fn is_a_latin_name(words: &[&str]) -> bool {
    is_a_full_name(words) || words.iter().any(|word| is_a_family_name(word))
}

/// As 20241205 or 241205 is.
fn is_a_date(number: &str) -> bool {
    let Ok(date) = number.parse::<u32>() else {
        return false;
    };
    let (month, day) = (date / 100 % 100, date % 100);
    matches!(number.len(), 6 | 8) && (1..=12).contains(&month) && (1..=31).contains(&day)
}
