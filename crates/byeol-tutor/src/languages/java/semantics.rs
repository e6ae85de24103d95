//! What the model knows of Java.

use crate::model::{Builtin::*, Semantics, Type};

pub static SEMANTICS: Semantics = Semantics {
    library: &[
        ("print write", Print),
        ("println newLine", PrintRow),
        ("printf", PrintFormatted),
        ("nextInt", ReadNumber),
        ("nextLine readLine", ReadLine),
        (
            "Scanner BufferedReader BufferedWriter PrintWriter flush close",
            Nothing,
        ),
        ("exit", Exit),
        ("parseInt", ToWhole),
        ("toString valueOf String", ToText),
        ("abs", Absolute),
        ("min", Least),
        ("max", Greatest),
        ("pow", Power),
        ("length", Length),
        ("charAt", At),
        ("StringBuilder StringBuffer", Builder),
        ("append", Append),
        ("repeat", Repeat),
        ("trim strip", Strip),
        ("stripTrailing", StripEnd),
        ("format", Format),
        ("fill", Fill),
    ],
    types: &[
        ("int long short", Type::Whole),
        ("char", Type::Character),
        ("boolean", Type::Truth),
        ("float double", Type::Fraction),
    ],
    joins_any_value: true,
    ..Semantics::USUAL
};
