//! What the model knows of Java.

use crate::model::{Builtin::*, Semantics, Type};

pub static SEMANTICS: Semantics = Semantics {
    library: &[
        ("print write", Print),
        ("println newLine", PrintRow),
        ("printf", PrintFormatted),
        ("nextInt nextToken", ReadNumber),
        ("nextLine readLine", ReadLine),
        (
            "Scanner BufferedReader BufferedWriter PrintWriter StringTokenizer flush close",
            Nothing,
        ),
        ("exit", Exit),
        ("parseInt Integer.valueOf", ToWhole),
        ("toString String String.valueOf", ToText),
        ("abs", Absolute),
        ("min", Least),
        ("max", Greatest),
        ("pow", Power),
        ("length size", Length),
        ("charAt get", At),
        ("StringBuilder StringBuffer", Builder),
        ("append add", Append),
        ("repeat", Repeat),
        ("trim strip", Strip),
        ("stripTrailing", StripEnd),
        ("format", Format),
        ("fill", Fill),
        ("sqrt", Root),
        ("ArrayList", NewList),
        ("isEmpty", IsEmpty),
        ("substring", Part),
        ("toCharArray", ToList),
        ("join", Join),
    ],
    in_place: &[
        ("reverse", Reversed),
        ("insert", Inserted),
        ("set setCharAt", Replaced),
        ("setLength", Resized),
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
