//! What a language must say of itself for its programs to be modelled.

use super::value::Type;
use crate::syntax::is_among;

/// A function of a language's library. A method's receiver is its first argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    /// It bears on no picture, and its arguments are not looked at.
    Nothing,
    /// It gives its first argument.
    Same,
    Exit,
    Print,
    PrintRow,
    PrintFormatted,
    PrintCharacter,
    /// As `scanf` does.
    ReadInto,
    ReadNumber,
    ReadCharacter,
    /// It prints its argument first.
    ReadLine,
    ReadAll,
    ToWhole,
    ToText,
    /// The text of the character that has this code, and the reverse.
    FromCode,
    ToCode,
    Absolute,
    Least,
    Greatest,
    Power,
    Floor,
    Ceiling,
    Length,
    Range,
    ToList,
    Reversed,
    At,
    Append,
    /// A text that can be appended to.
    Builder,
    /// The text comes first, or else the count.
    Repeat,
    CountAndCharacter,
    /// The separator and the items, in either order.
    Join,
    Split,
    Strip,
    StripEnd,
    PadStart,
    PadEnd,
    Centre,
    Format,
    /// Every cell of an array, at any depth.
    Fill,
}

#[derive(Debug)]
pub struct Semantics {
    /// Each with the names that it has.
    pub library: &'static [(&'static str, Builtin)],
    pub types: &'static [(&'static str, Type)],
    /// Names that stand for a text, or for a number.
    pub texts: &'static [(&'static str, &'static str)],
    pub numbers: &'static [(&'static str, i64)],
    /// The parser's names for statements that do nothing.
    pub idle: &'static str,
    /// `/` may give a fraction.
    pub divides_exactly: bool,
    /// A remainder has the sign of the divisor.
    pub rounds_down: bool,
    /// A variable belongs to the whole function that sets it.
    pub has_function_scope: bool,
    /// -1 is the last index.
    pub counts_from_the_end: bool,
    /// `+` makes a text of a number that stands beside one.
    pub joins_any_value: bool,
    /// A print takes several values, and puts blanks between them.
    pub prints_separators: bool,
}

impl Semantics {
    pub const USUAL: Semantics = Semantics {
        library: &[],
        types: &[],
        texts: &[],
        numbers: &[],
        idle: "",
        divides_exactly: false,
        rounds_down: false,
        has_function_scope: false,
        counts_from_the_end: false,
        joins_any_value: false,
        prints_separators: false,
    };

    pub(super) fn builtin(&self, name: &str) -> Option<Builtin> {
        let entry = self.library.iter().find(|it| is_among(name, it.0));
        entry.map(|it| it.1)
    }

    /// Of a cell, if `stated` is an array's type.
    pub(super) fn type_of(&self, stated: &str) -> Type {
        // What a container holds is not its own type.
        let stated = stated.split('<').next().unwrap_or_default();
        let words = stated.split(|c: char| !c.is_alphanumeric() && c != '_');
        let known = |word| self.types.iter().find(|it| is_among(word, it.0));
        let last = words.filter_map(known).next_back();
        last.map_or(Type::Any, |it| it.1)
    }
}
