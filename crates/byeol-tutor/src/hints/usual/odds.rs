//! How likely each word of a shape is, after the words before it.

use std::collections::HashMap;

use crate::hints::proposals::fingerprint;

/// So many words before it bear on a word.
const REACH: usize = 5;
/// Of a word that no shape has.
const LEAST_CHANCE: f64 = 0.01;
/// How far a context is distrusted for each different word that has followed it.
const SMOOTHING: f64 = 2.0;
/// The surprise of an average word. It is taken off, so that length alone costs nothing.
const USUAL_SURPRISE: f64 = 1.0;

#[derive(Default)]
pub struct Odds {
    /// Both by the fingerprint of some words: how often they occur, and what has followed them.
    runs: HashMap<u64, u32>,
    contexts: HashMap<u64, Followers>,
}

#[derive(Default)]
struct Followers {
    all: u32,
    different: u32,
}

/// For each word, and for the end: the runs of words that end in it, the shortest first.
fn for_each_word(shape: &str, mut visit: impl FnMut(&mut dyn Iterator<Item = &[&str]>)) {
    let words = Vec::from_iter(["^"].into_iter().chain(shape.split(' ')).chain(["$"]));
    for last in 1..words.len() {
        let starts = (last.saturating_sub(REACH)..=last).rev();
        visit(&mut starts.map(|start| &words[start..=last]));
    }
}

fn context(run: &[&str]) -> u64 {
    fingerprint(&run[..run.len() - 1])
}

impl Odds {
    pub fn add(&mut self, shape: &str, times: u32) {
        for_each_word(shape, |runs| {
            for run in runs {
                let count = self.runs.entry(fingerprint(run)).or_default();
                let followers = self.contexts.entry(context(run)).or_default();
                followers.different += u32::from(*count == 0);
                followers.all += times;
                *count += times;
            }
        });
    }

    /// In nats. A longer context overrules a shorter one as far as it has been seen (Witten-Bell smoothing).
    pub fn surprise(&self, shape: &str) -> f64 {
        let refined = |chance: f64, run: &[&str]| {
            let Some(followers) = self.contexts.get(&context(run)) else {
                return chance;
            };
            let count = self.runs.get(&fingerprint(run)).map_or(0, |&it| it);
            let distrust = SMOOTHING * f64::from(followers.different);
            (f64::from(count) + distrust * chance) / (f64::from(followers.all) + distrust)
        };
        let mut total = 0.0;
        for_each_word(shape, |runs| {
            total -= runs.fold(LEAST_CHANCE, refined).ln() + USUAL_SURPRISE
        });
        total
    }
}
