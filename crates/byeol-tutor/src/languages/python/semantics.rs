//! What the model knows of Python.

use crate::model::{Builtin::*, Semantics};

pub static SEMANTICS: Semantics = Semantics {
    library: &[
        ("print", PrintRow),
        ("write", Print),
        ("input readline", ReadLine),
        ("setrecursionlimit", Nothing),
        ("exit", Exit),
        ("int", ToWhole),
        ("str", ToText),
        ("chr", FromCode),
        ("ord", ToCode),
        ("abs", Absolute),
        ("min", Least),
        ("max", Greatest),
        ("pow", Power),
        ("len", Length),
        ("range", Range),
        ("list", ToList),
        ("reversed", Reversed),
        ("append", Append),
        ("join", Join),
        ("strip", Strip),
        ("rstrip", StripEnd),
        ("rjust", PadStart),
        ("ljust", PadEnd),
        ("center", Centre),
    ],
    texts: &[("__name__", "__main__")],
    idle: "pass_statement global_statement",
    divides_exactly: true,
    rounds_down: true,
    has_function_scope: true,
    counts_from_the_end: true,
    prints_separators: true,
    ..Semantics::USUAL
};
