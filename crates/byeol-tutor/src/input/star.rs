//! Which stars the words on the command line mean.

use byeol_core::Star;

use super::error::InputError;
use super::number::{halfwidth, whole_number};
use super::values::count;
use crate::error::Result;

/// The most words that one star of a list is written in, as in `Star of David`.
const LONGEST_NAME: usize = 3;

/// A star, and the step that it was asked for with, which may be past n/2.
#[derive(Clone, Copy, Debug)]
pub struct Chosen {
    pub star: Star,
    pub step: u64,
}

impl Chosen {
    fn new(n: u64, step: u64) -> Result<Self> {
        let star = Star::new(n, step)?;
        Ok(Chosen { star, step })
    }

    fn as_it_is(star: Star) -> Self {
        let step = star.m();
        Chosen { star, step }
    }
}

/// With `has_inner`, an inner ratio decides the shape, so a number of points alone is one star.
pub fn stars(words: &str, skip: Option<&str>, has_inner: bool) -> Result<Vec<Chosen>> {
    let words = halfwidth(words);
    match (whole_number(unbraced(&words)), skip) {
        (Ok(n), Some(skip)) => Ok(vec![Chosen::new(n, count("skip", skip)? % n.max(1) + 1)?]),
        (Ok(n), None) if has_inner => Ok(vec![Chosen::new(n, if n < 5 { 1 } else { 2 })?]),
        (Ok(n), None) => Ok(Star::family(n)?.into_iter().map(Chosen::as_it_is).collect()),
        (Err(_), Some(_)) => Err(InputError::SkipNeedsPoints.into()),
        (Err(_), None) => {
            let words: Vec<_> = words.split_whitespace().collect();
            match one_entry(&words.join(" ")) {
                Err(_) if words.len() > 1 && !is_pair_of_numbers(&words) => list(&words),
                whole => whole,
            }
        }
    }
}

fn is_pair_of_numbers(words: &[&str]) -> bool {
    words.len() == 2 && words.iter().all(|word| is_number(word))
}

fn is_number(word: &str) -> bool {
    whole_number(unbraced(word)).is_ok()
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn unbraced(text: &str) -> &str {
    let text = text.trim().trim_start_matches('{').trim_end_matches('}');
    text.trim()
}

fn list(mut words: &[&str]) -> Result<Vec<Chosen>> {
    let mut stars = Vec::new();
    while let [first, ..] = *words {
        // `7 3` is one star and `7` a family, so in a list nobody could tell which is meant.
        if is_number(first.trim_end_matches(',')) {
            return Err(InputError::NumberInList(first.to_owned()).into());
        }
        let entry = |length: usize| one_entry(words[..length].join(" ").trim_end_matches(','));
        let mut lengths = 1..=LONGEST_NAME.min(words.len());
        // If nothing fits, the error is about all the words that may be one misspelt name.
        let in_name = words.iter().take_while(|word| !has_digit(word)).count();
        let length = lengths
            .rfind(|&length| entry(length).is_ok())
            .unwrap_or(in_name.max(1));
        stars.extend(entry(length)?);
        words = &words[length..];
    }
    Star::check_count(stars.len())?;
    Ok(stars)
}

/// A name, a symbol such as `7/3`, or a range of steps such as `12/1-6`.
fn one_entry(text: &str) -> Result<Vec<Chosen>> {
    if !has_digit(text) {
        let stars = Star::named(text)?;
        return Ok(stars.into_iter().map(Chosen::as_it_is).collect());
    }
    let symbol = unbraced(text);
    if let Some((n, steps)) = symbol.split_once('/')
        && let Some((first, last)) = steps.split_once(['-', '~'])
    {
        return match [n, first, last].map(whole_number) {
            [Ok(n), Ok(first), Ok(last)] if first <= last => {
                let count = (last - first).saturating_add(1);
                Star::check_count(count.try_into().unwrap_or(usize::MAX))?;
                (first..=last).map(|step| Chosen::new(n, step)).collect()
            }
            _ => Err(InputError::NotSteps(text.to_owned()).into()),
        };
    }
    let star: Star = text.parse()?;
    let step = symbol.rsplit(['/', ' ']).next().map(whole_number);
    let step = step.and_then(|step| step.ok()).unwrap_or(star.m());
    Ok(vec![Chosen { star, step }])
}
