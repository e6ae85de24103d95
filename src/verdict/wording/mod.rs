//! Findings in words. What is known is stated; what is guessed about the source says "probably".

mod failure;
mod flaw;

use byeol_core::{Figure, Language};

use super::Finding;
use super::finding::Cause;

impl Finding {
    /// The headline, and the help.
    pub fn wording(&self, language: Language) -> (String, String) {
        let row = self.excerpt.as_ref().map_or(0, |excerpt| excerpt.place.row);
        match &self.cause {
            Cause::Failure(failure) => failure::wording(failure, self.figure, language),
            Cause::Flaw(flaw) => flaw::wording(flaw, self.figure, row + 1, language),
        }
    }
}

#[derive(Default)]
struct Sizes {
    n: u64,
    height: u64,
    width: u64,
    /// How many calls deep a fractal's recursion goes.
    depth: Option<usize>,
}

impl Sizes {
    fn of(figure: Option<Figure>) -> Self {
        figure.map_or_else(Sizes::default, |figure| Sizes {
            n: figure.n(),
            height: figure.height(),
            width: figure.width(),
            depth: figure.pattern().is_fractal().then(|| {
                figure
                    .pattern()
                    .sizes()
                    .take_while(|&n| n <= figure.n())
                    .count()
            }),
        })
    }
}
