//! A text or a character that is a part of the picture, taken apart.

use std::ops::Range;

use super::difference::difference;
use crate::hints::rules::prelude::*;

/// A longer text is changed only at its ends.
const MAX_PIECES: usize = 12;
pub const MISTYPED_ESCAPES: [&str; 2] = ["/n", "/t"];

/// One character, where an escape, a placeholder or `/n` counts as one.
pub type Piece<'a> = (Range<usize>, &'a str);

pub struct Drawn<'a> {
    context: &'a Context<'a>,
    pub literal: Node<'a>,
    pub pieces: Vec<Piece<'a>>,
}

impl<'a> Drawn<'a> {
    /// None for a text with words in it, unless the answer has those letters too.
    pub fn at(context: &'a Context<'a>, literal: Node<'a>) -> Option<Self> {
        let pieces = pieces(literal)?;
        let drawn = Drawn {
            context,
            literal,
            pieces,
        };
        let is_a_letter = |it: &&Piece| it.1.starts_with(char::is_alphanumeric);
        let letters = Vec::from_iter(drawn.pieces.iter().filter(is_a_letter));
        let has_words = letters.len() > 1 && !letters.iter().all(|it| drawn.is_in_the_answer(it.1));
        (!has_words).then_some(drawn)
    }

    pub fn is_in_the_answer(&self, piece: &str) -> bool {
        piece.bytes().all(|byte| self.context.answer().uses(byte))
    }

    /// What a cell of the picture may hold.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        std::iter::once(" ").chain(self.context.marks.iter().map(String::as_str))
    }

    pub fn is_open(&self, at: usize) -> bool {
        self.pieces.len() <= MAX_PIECES || at == 0 || at + 1 >= self.pieces.len()
    }

    /// The pieces that may be changed, each with its index.
    pub fn open_pieces(&self) -> impl Iterator<Item = (usize, &Piece<'a>)> {
        let is_a_placeholder = |piece: &str| piece.starts_with(['%', '{', '$']) && piece.len() > 1;
        let all = self.pieces.iter().enumerate();
        all.filter(move |(at, (_, piece))| self.is_open(*at) && !is_a_placeholder(piece))
    }

    /// Single quotes round several characters, which C takes for a number.
    pub fn is_overfull(&self) -> bool {
        self.literal.is(Kind::Character)
            && !matches!(self.pieces[..], [(_, only)] if !MISTYPED_ESCAPES.contains(&only))
    }

    /// An edit that writes `new` in the place of `range`.
    pub fn rewritten(&self, rarity: u32, range: Range<usize>, new: &str) -> Edit {
        let own = String::from_iter(self.pieces.iter().map(|it| it.1));
        let first = self.pieces.first().map_or(range.start, |it| it.0.start);
        let changed = [&own[..range.start - first], new, &own[range.end - first..]].concat();
        let rarity = rarity + for_another_text(self.context, self.literal, &changed);
        self.edit(rarity, difference(&own, &changed))
            .replacing(range, new)
    }

    /// An edit of this text, as yet with no patch.
    pub fn edit(&self, rarity: u32, message: Words) -> Edit {
        use Kind::*;
        let literal = self.literal;
        // A text that fills an array is no value that could be chosen at run time, and an overfull
        // character changes its type when it is mended.
        let is_used = literal.is_in_any(&[Arguments, Binary, Ternary, Assignment]);
        let is_a_value =
            (is_used || !self.context.syntax.grammar.has_c_strings) && !self.is_overfull();
        Edit::new(rarity, literal, message).in_expression(is_a_value.then_some(literal))
    }
}

/// None for a text in triple quotes, or one that is never closed.
pub fn pieces(literal: Node<'_>) -> Option<Vec<Piece<'_>>> {
    let opening = literal.text().find(['"', '\'', '`'])?;
    let quoted = &literal.text()[opening..];
    require(quoted.len() < 6 || !["\"\"\"", "'''"].iter().any(|it| quoted.starts_with(it)))?;
    let mut at = literal.start() + opening + 1;
    let mut rest = quoted.get(1..quoted.len() - 1)?;
    let mut pieces = Vec::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\\' => 1 + rest[1..].chars().next()?.len_utf8(),
            '%' => rest.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(0) + 1,
            '{' | '$' => rest.find('}').unwrap_or(0) + 1,
            '/' if MISTYPED_ESCAPES.iter().any(|it| rest.starts_with(it)) => 2,
            _ => first.len_utf8(),
        };
        pieces.push((at..at + length, &rest[..length]));
        (at, rest) = (at + length, &rest[length..]);
    }
    Some(pieces)
}
