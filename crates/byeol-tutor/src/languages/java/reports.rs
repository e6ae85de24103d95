//! What javac and the JVM say. Both are told to speak English.

use crate::languages::signs::{Cause, Sign, sign};

const UNCAUGHT: &str = "Exception in thread";

#[rustfmt::skip]
pub const SIGNS: &[Sign] = &[
    sign(Cause::ClassName, "Main.java:", "should be declared in a file named"),
    sign(Cause::ClassName, "Error: Could not find or load main class Main", ""),
    sign(Cause::UnknownName, "  symbol:", "variable {}|method {}|class {}"),
    sign(Cause::UnknownName, "Main.java:", "{} does not exist"),
    sign(Cause::NotStatic, "", "non-static|not static"),
    sign(Cause::UndeclaredException, "Main.java:", "unreported exception"),
    sign(Cause::LossyConversion, "Main.java:", "lossy conversion from double"),
    sign(Cause::Unset, "Main.java:", "{} might not have been initialized"),
    sign(Cause::IndexOutOfRange, UNCAUGHT, "{} out of bounds for length {}|IndexOutOfBoundsException"),
    sign(Cause::EndlessRecursion, UNCAUGHT, "java.lang.StackOverflowError"),
    sign(Cause::OutOfMemory, UNCAUGHT, "java.lang.OutOfMemoryError"),
    sign(Cause::MissingFile, UNCAUGHT, "FileNotFoundException|NoSuchFileException"),
    sign(Cause::DivisionByZero, UNCAUGHT, "/ by zero"),
    sign(Cause::NoMoreInput, UNCAUGHT, "NoSuchElementException"),
    sign(Cause::NotANumber, UNCAUGHT, "NumberFormatException|InputMismatchException"),
    sign(Cause::BadCount, UNCAUGHT, "count is negative|NegativeArraySize"),
    sign(Cause::NoValue, UNCAUGHT, "NullPointerException"),
    sign(Cause::Denied, "", "(Permission denied)|AccessDeniedException"),
    sign(Cause::Uncaught, UNCAUGHT, ""),
    sign(Cause::Uncaught, "Caused by: ", ""),
    sign(Cause::ThreadDied, UNCAUGHT, ""),
    sign(Cause::ErrorStart, UNCAUGHT, ""),
];
