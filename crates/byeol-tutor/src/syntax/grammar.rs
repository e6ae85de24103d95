//! What a language must say of itself for its sources to be read.

use super::kind::Kind;

/// Lists of names are written as one text, with blanks between the names.
pub fn is_among(word: &str, names: &str) -> bool {
    names.contains(word) && names.split_ascii_whitespace().any(|name| name == word)
}

#[derive(Debug)]
pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// From the parser's own name for a node.
    pub kind_of: fn(&str) -> Kind,
    /// Indents make its blocks, and line ends its statements.
    pub is_indented: bool,
    /// Every variable is declared with a type, and a compiler checks its uses.
    pub is_typed: bool,
    /// A function can use a variable that is declared below it.
    pub sees_ahead: bool,
    /// It refuses a local variable that hides another, and a statement that cannot be reached.
    pub is_strict: bool,
    /// `"*" * n` repeats a text, and the same goes for a list.
    pub multiplies_texts: bool,
    /// A text is an array that a NUL ends.
    pub has_c_strings: bool,
    pub vocabulary: Vocabulary,
}

/// The names in a language's library that tell what a piece of code is for.
#[derive(Debug)]
pub struct Vocabulary {
    pub prints: &'static str,
    /// Those of `prints` that end the row, unless they are given `row_end_keyword`.
    pub row_prints: &'static str,
    pub row_end_keyword: &'static str,
    /// What `<<` prints to, and the name that ends a row there.
    pub output_stream: &'static str,
    pub row_end: &'static str,
    /// They keep their text until `flush` is called.
    pub buffered_writers: &'static str,
    pub flush: &'static str,
    /// What `>>` reads from, and the functions that read into the variables that they are given.
    pub input_stream: &'static str,
    pub reads_into: &'static str,
    /// They turn the input into a number.
    pub conversions: &'static str,
    pub lengths: &'static str,
    pub takes_numbers: &'static str,
    /// It gives the numbers for a loop, from a start, an end and a step.
    pub range: &'static str,
    /// They repeat a text, which is their receiver or an argument.
    pub repeats: &'static str,
    pub makes_an_array: &'static str,
    pub number_types: &'static str,
}

impl Grammar {
    pub const fn new(parser: fn() -> tree_sitter::Language) -> Grammar {
        Grammar {
            parser,
            kind_of: Kind::usual,
            is_indented: false,
            is_typed: true,
            sees_ahead: true,
            is_strict: false,
            multiplies_texts: false,
            has_c_strings: false,
            vocabulary: Vocabulary::NONE,
        }
    }

    pub fn statement_end(&self) -> &'static str {
        if self.is_indented { "" } else { ";" }
    }
}

impl Vocabulary {
    pub const NONE: Vocabulary = Vocabulary {
        prints: "",
        row_prints: "",
        row_end_keyword: "",
        output_stream: "",
        row_end: "",
        buffered_writers: "",
        flush: "",
        input_stream: "",
        reads_into: "",
        conversions: "",
        lengths: "",
        takes_numbers: "",
        range: "",
        repeats: "",
        makes_an_array: "",
        number_types: "",
    };
}
