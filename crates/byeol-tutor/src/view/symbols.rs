//! What stands for the characters that cannot be seen, in every view.

use byeol_core::Language;
use unicode_width::UnicodeWidthChar;

use crate::findings::{Excerpt, ExcerptRow};
use crate::words::{harmless, tr};

/// A character as something that can be seen and that no terminal obeys.
pub fn symbol(c: char) -> char {
    match c {
        ' ' => '·',
        // Unicode has a picture for each control character: ␀ for NUL, ␛ for escape.
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(c)).unwrap_or('?'),
        _ if c.is_whitespace() || c.width().unwrap_or(0) == 0 => '¤',
        _ => c,
    }
}

pub fn legend_of(excerpt: &Excerpt, language: Language) -> Option<String> {
    let pieces = excerpt.rows.iter().flat_map(ExcerptRow::pieces);
    let shown: String = pieces
        .flat_map(|piece| piece.text.chars())
        .map(symbol)
        .collect();
    legend(&shown, language)
}

/// What the symbols in `shown` stand for.
pub fn legend(shown: &str, language: Language) -> Option<String> {
    let meanings = [
        ('·', tr!(language, "blank", "공백")),
        ('␀', "NUL".to_owned()),
        ('␉', tr!(language, "tab", "탭")),
        ('␍', "CR".to_owned()),
        ('␛', "ESC".to_owned()),
        (
            '¤',
            tr!(
                language,
                "another invisible character",
                "그 밖의 보이지 않는 문자"
            ),
        ),
    ];
    let used = meanings
        .iter()
        .filter(|(symbol, _)| shown.contains(*symbol));
    let entries: Vec<_> = used
        .map(|(symbol, meaning)| format!("{symbol} = {meaning}"))
        .collect();
    (!entries.is_empty()).then(|| entries.join(", "))
}

/// A line of code that keeps its tabs, and no other control character.
pub fn harmless_code(line: &str) -> String {
    Vec::from_iter(line.split('\t').map(harmless)).join("\t")
}
