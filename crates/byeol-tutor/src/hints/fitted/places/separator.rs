//! The separator at the end of a printed text.

use super::text::written;
use crate::syntax::{Kind, Node};

/// Of the separator that a text ends in. A blank before its sign may belong to every cell, as in `1 + 2 = 3`.
pub fn separator_lengths(text: Node) -> Option<Vec<usize>> {
    let written = written(text)?;
    let is_a_sign =
        |c: char| " +,=|".contains(c) || (written.contains('%') && "*-.:;#".contains(c));
    let rest = written
        .strip_suffix("\\t")
        .unwrap_or(written.trim_end_matches(is_a_sign));
    let is_alone = rest.is_empty()
        && text
            .statement()?
            .all()
            .filter(|it| it.is(Kind::Name))
            .count()
            < 2;
    let separator = &written[rest.len()..];
    let mut lengths = vec![separator.len(), separator.trim_start().len()];
    lengths.dedup();
    lengths.retain(|&it| it > 0 && !is_alone);
    Some(lengths)
}

/// A text without its separator, and that separator.
pub fn parted(text: Node<'_>, length: usize) -> (&str, &str) {
    let written = written(text).unwrap_or_default();
    written.split_at(written.len() - length)
}
