//! What the model knows of C and C++.

use crate::model::{Builtin::*, Semantics, Type};

pub static SEMANTICS: Semantics = Semantics {
    library: &[
        ("printf", PrintFormatted),
        ("putchar", PrintCharacter),
        ("puts", PrintRow),
        ("scanf scanf_s", ReadInto),
        ("fflush sync_with_stdio tie", Nothing),
        ("getchar", ReadCharacter),
        ("exit", Exit),
        ("abs", Absolute),
        ("min", Least),
        ("max", Greatest),
        ("pow", Power),
        ("strlen size length", Length),
        ("string", CountAndCharacter),
        ("to_string", ToText),
        ("c_str", Same),
        ("memset", Fill),
    ],
    types: &[
        ("int long short unsigned size_t", Type::Whole),
        ("char", Type::Character),
        ("bool", Type::Truth),
        ("float double", Type::Fraction),
        ("string", Type::Text),
    ],
    texts: &[("endl", "\n")],
    numbers: &[("EXIT_SUCCESS", 0), ("EXIT_FAILURE", 1), ("EOF", -1)],
    idle: "using_declaration preproc_call preproc_function_def",
    ..Semantics::USUAL
};
