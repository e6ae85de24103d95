//! Large numbers made small, so that filling an array meant for N = 3072 takes no time at N = 12.

use std::collections::{BTreeMap, BTreeSet};

use crate::syntax::{Kind, Node, Syntax};

const SMALLEST_SIZE: u64 = 100;
/// From here on a size is that of a whole picture, and not of one side.
const WHOLE_PICTURE: u64 = 100_000;

pub struct SmallSizes(BTreeMap<u64, u64>);

impl SmallSizes {
    /// Arrays keep room for pictures of `extent` rows and columns, and close sizes keep their order.
    pub fn new(syntax: &Syntax, extent: u64) -> Self {
        let is_a_number = |node: &Node| matches!(node.kind(), Kind::Number | Kind::MacroValue);
        let numbers = syntax.nodes().filter(is_a_number);
        let values: BTreeSet<u64> = numbers.flat_map(|it| it.text().trim().parse()).collect();
        let (mut sizes, mut previous, mut small) = (BTreeMap::new(), 0, 0);
        for &value in values.range(SMALLEST_SIZE..) {
            let least = match value {
                ..WHOLE_PICTURE => extent + 8,
                _ => 2 * extent * extent,
            };
            small = (small + (value - previous).min(4)).max(least).min(value);
            sizes.insert(value, small);
            previous = value;
        }
        SmallSizes(sizes)
    }

    /// The cells of the largest array that the small sizes can make.
    pub fn cells(&self) -> u64 {
        let dimensions = |value: u64| if value < WHOLE_PICTURE { 2 } else { 1 };
        let cells = |(&value, small): (&u64, &u64)| small.pow(dimensions(value));
        self.0.iter().map(cells).max().unwrap_or(0)
    }

    /// It works on the text, so that a variant need not be parsed for it.
    pub fn apply(&self, text: String) -> String {
        let ends_a_word = |c: char| !c.is_alphanumeric() && !matches!(c, '_' | '.');
        let shrunk = |piece: &str| {
            let word = piece.trim_end_matches(ends_a_word);
            match word.parse().ok().and_then(|value| self.0.get(&value)) {
                Some(small) => format!("{small}{}", &piece[word.len()..]),
                None => piece.to_owned(),
            }
        };
        match self.0.is_empty() {
            true => text,
            false => text.split_inclusive(ends_a_word).map(shrunk).collect(),
        }
    }
}
