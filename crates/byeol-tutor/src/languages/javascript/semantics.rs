//! What the model knows of JavaScript.

use crate::model::{Builtin::*, Semantics};

pub static SEMANTICS: Semantics = Semantics {
    library: &[
        ("log", PrintRow),
        ("write", Print),
        ("readFileSync", ReadAll),
        ("require", Nothing),
        ("exit", Exit),
        ("Number parseInt", ToWhole),
        ("toString String", ToText),
        ("fromCharCode", FromCode),
        ("abs", Absolute),
        ("min", Least),
        ("max", Greatest),
        ("pow", Power),
        ("floor", Floor),
        ("ceil", Ceiling),
        ("length", Length),
        ("push", Append),
        ("repeat", Repeat),
        ("join", Join),
        ("split", Split),
        ("trim", Strip),
        ("trimEnd", StripEnd),
        ("padStart", PadStart),
        ("padEnd", PadEnd),
    ],
    texts: &[("platform", "linux")],
    divides_exactly: true,
    joins_any_value: true,
    prints_separators: true,
    ..Semantics::USUAL
};
