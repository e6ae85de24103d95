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
    Root,
    /// The number of its cells, if it has any.
    SizeOf,
    Length,
    Range,
    ToList,
    Reversed,
    At,
    Last,
    Append,
    /// It gives the last item, and takes it away.
    Pop,
    /// All that it is given, one after another.
    Chain,
    /// From a start, up to an end or for a length.
    Part,
    PartOfLength,
    /// At an index, with a further item or with another one.
    Inserted,
    Replaced,
    /// With this many items, and what further ones are.
    Resized,
    Emptied,
    IsEmpty,
    Total,
    /// Rows of an index and an item, or of the items of several lists.
    Numbered,
    Zipped,
    /// A list that is shared, and one that is copied when it is stored. Either may get a length.
    NewList,
    Vector,
    /// The first gets the characters of the second: in place of its own, after them, or by a format.
    CopyInto,
    AppendInto,
    FormatInto,
    Swap,
    /// These three take a function, to call with each item.
    Map,
    ForEach,
    Reduce,
    /// It is called once the program has ended, with each line of the input or after the last.
    On,
    /// These set how a stream pads what it prints.
    Width,
    PadWith,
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
    /// With `{}` for a value, and with what may stand after a colon there.
    FormatInBraces,
    Styled,
    /// Every cell of an array, at any depth.
    Fill,
}

#[derive(Debug)]
pub struct Semantics {
    /// Each with the names that it has.
    pub library: &'static [(&'static str, Builtin)],
    /// Those whose first argument becomes their result.
    pub in_place: &'static [(&'static str, Builtin)],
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
        in_place: &[],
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
        named(self.library, name)
    }

    pub(super) fn changing(&self, name: &str) -> Option<Builtin> {
        named(self.in_place, name)
    }

    /// Of a cell, if `stated` is an array's type.
    pub(super) fn type_of(&self, stated: &str) -> Type {
        let words = stated.split(|c: char| !c.is_alphanumeric() && c != '_');
        let known = |word| self.types.iter().find(|it| is_among(word, it.0));
        let last = words.filter_map(known).next_back();
        last.map_or(Type::Any, |it| it.1)
    }
}

/// `written` may be as long as `std::vector<int>`.
fn named(table: &[(&str, Builtin)], written: &str) -> Option<Builtin> {
    let name = written.split('<').next()?.rsplit("::").next()?;
    table.iter().find(|it| is_among(name, it.0)).map(|it| it.1)
}
