//! What Python says.

use crate::languages::signs::{Cause, Sign, sign};

#[rustfmt::skip]
pub const SIGNS: &[Sign] = &[
    sign(Cause::Unparsed, "SyntaxError", ""),
    sign(Cause::Indentation, "IndentationError", ""),
    sign(Cause::Indentation, "TabError", ""),
    sign(Cause::MissingLibrary, "ModuleNotFoundError", "No module named {}"),
    sign(Cause::UnknownName, "NameError", "{} is not defined|variable"),
    sign(Cause::UnknownName, "AttributeError", "has no attribute {}"),
    sign(Cause::Unset, "UnboundLocalError", ""),
    sign(Cause::IndexOutOfRange, "IndexError", ""),
    sign(Cause::EndlessRecursion, "RecursionError", ""),
    sign(Cause::OutOfMemory, "MemoryError", ""),
    sign(Cause::MissingFile, "FileNotFoundError", ""),
    sign(Cause::Denied, "", "[Errno 13]"),
    sign(Cause::DivisionByZero, "ZeroDivisionError", ""),
    sign(Cause::NoMoreInput, "EOFError", ""),
    sign(Cause::NotANumber, "ValueError", "invalid literal for int"),
    sign(Cause::Fraction, "TypeError", "float"),
    sign(Cause::UnchangeableText, "TypeError", "does not support item assignment"),
    sign(Cause::NoValue, "", "NoneType"),
    sign(Cause::TextWithNumber, "TypeError", "concatenate str|(not \"str\")|'str' and '|' and 'str'|of type 'str'|'str' object cannot be|expected str instance|not str|not 'str'"),
    sign(Cause::ArgumentCount, "TypeError", "positional argument"),
    sign(Cause::NoSuchMember, "", "has no attribute|not callable"),
];
