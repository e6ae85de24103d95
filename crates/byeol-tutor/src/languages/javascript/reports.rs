//! What Node says.

use crate::languages::signs::{Cause, Sign, sign};

#[rustfmt::skip]
pub const SIGNS: &[Sign] = &[
    sign(Cause::Unparsed, "SyntaxError", ""),
    sign(Cause::MissingLibrary, "Error", "Cannot find module {}"),
    sign(Cause::UnknownName, "ReferenceError", "{} is not defined"),
    sign(Cause::UnknownName, "TypeError", "{} is not a function"),
    sign(Cause::OutOfScope, "ReferenceError", ""),
    sign(Cause::Unset, "ReferenceError", "before initialization"),
    // A missing row is `undefined`, and the error comes with what is done to it. Node quotes the
    // line, which shows whether it was a row.
    sign(Cause::IndexOutOfRange, "TypeError: Cannot set propert", "of undefined").beside("]["),
    sign(Cause::IndexOutOfRange, "TypeError: Cannot read propert", "'join'").beside("].join"),
    sign(Cause::EndlessRecursion, "RangeError: Maximum call stack size exceeded", ""),
    sign(Cause::OutOfMemory, "FATAL ERROR:", "heap out of memory"),
    sign(Cause::MissingFile, "Error: ENOENT", "open '"),
    sign(Cause::Denied, "", " EACCES"),
    sign(Cause::Uncaught, "", "Error: "),
    sign(Cause::BadCount, "RangeError", "Invalid count value|Invalid array length"),
    sign(Cause::NoValue, "TypeError", "of undefined|of null"),
    sign(Cause::Constant, "TypeError", "Assignment to constant"),
    sign(Cause::NoSuchMember, "TypeError", "is not a function"),
    sign(Cause::ErrorStart, "Main.js:", ""),
    sign(Cause::ErrorStart, "Error", ""),
];
