//! How a learner says things in a language, for the rules that write a change.
//!
//! In a form such as `int({})`, the braces stand for the learner's own code.

use std::ops::Range;

use crate::syntax::{Node, Patch, Syntax, Variables};

type Pairs = &'static [(&'static str, &'static str)];

type Widening =
    fn(literal: Node, sign: &str, width: Range<usize>, name: &str) -> Option<Vec<Patch>>;

#[derive(Debug)]
pub struct Idioms {
    /// Which of `/ /= // //= ** and or` it has for whole numbers and tests.
    pub operators: &'static str,
    /// The sign for a division that gives a whole number.
    pub divided_by: &'static str,
    pub else_if: &'static str,
    /// The form for a value if a test holds, and for an empty text if not.
    pub only_if: fn(test: &str) -> String,
    /// The word that declares a local number, if one is needed.
    pub declares_a_number: Option<&'static str>,
    /// The type of an array's cell that takes one byte.
    pub byte: &'static str,
    pub rounded: &'static str,
    pub absolute: &'static str,

    /// The call that prints a value.
    pub print: fn(&Syntax, value: &str, ends_the_row: bool) -> String,
    /// Each function that ends a row with one that does not, and the reverse, with how rare the slip is.
    pub ends_the_row: &'static [(&'static str, &'static str, u32)],
    pub keeps_the_row: &'static [(&'static str, &'static str, u32)],
    /// What printing the result of a function shows, if the function returns none.
    pub nothing: Option<&'static str>,
    /// A print puts a blank between its arguments.
    pub prints_separators: bool,
    pub flushes: &'static str,

    /// A text as often as a count says, where one expression can say that.
    pub repeated: fn(text: &str, count: &str) -> Option<String>,
    pub length_of: &'static str,
    /// The form that joins a list's items with `SEPARATOR`.
    pub joined: Option<&'static str>,
    /// The method that takes the blanks off a text's end, and those that take them off its start.
    pub strip_end: Option<&'static str>,
    pub strips_start: &'static str,
    /// The form that makes a text of any value that is printed.
    pub as_text: Option<&'static str>,
    /// Each method that pads a text, with one that pads its other side.
    pub pads: Pairs,
    /// Methods that give a new text, and leave their own as it was.
    pub make_texts: &'static str,
    pub appends: &'static str,
    /// The statement that takes the last character off a text.
    pub shortens: Option<&'static str>,
    /// The classes that gather a text.
    pub builders: &'static str,
    /// Their arguments may be the size of an array.
    pub make_arrays: &'static str,
    /// Makes a format's `width`, which follows `sign` in `literal`, come from a variable.
    pub variable_width: Widening,

    /// A program that has none of these words reads no input.
    pub reads: &'static str,
    /// Their arguments say how to read, and are no part of the picture.
    pub parses: &'static str,
    /// Reads the input in the place of a number that is typed in.
    pub read_for: fn(number: Node) -> Option<Vec<Patch>>,
    /// The form that makes a number of a stored value, if that may be a text from the input.
    pub as_number: fn(&Variables, name: Node, value: Node) -> Option<&'static str>,
    /// The function that prints a prompt, and the argument that leaves it out.
    pub prompt: Option<(&'static str, &'static str)>,
    /// Called as a statement, they only wait.
    pub waits: &'static str,
    /// Each function that opens a file, with what stands for standard input: a whole call, or else
    /// the file's descriptor.
    pub opens: &'static [(&'static str, Option<&'static str>)],
    /// How a statement starts that makes a file stand in for standard input.
    pub redirects: &'static str,
    /// Their arguments are never the mistake.
    pub settings: &'static str,

    /// Words that beginners misspell.
    pub library: &'static str,
    /// Each line for the top of a file, with the names that it brings in.
    pub imports: Pairs,
    /// What is typed by the habit of another language, and what this one has for it.
    pub spellings: Pairs,
    /// The words that a function's first line may start with.
    pub function_starts: &'static str,
}

impl Idioms {
    /// What the languages with braces have in common.
    pub const USUAL: Idioms = Idioms {
        operators: "/ /=",
        divided_by: "/",
        else_if: "else if",
        only_if: |test| format!("({test} ? {{}} : \"\")"),
        declares_a_number: Some("int"),
        byte: "byte",
        rounded: "round({})",
        absolute: "abs({})",
        print: |_, value, _| format!("print({value})"),
        ends_the_row: &[],
        keeps_the_row: &[],
        nothing: None,
        prints_separators: false,
        flushes: "flush",
        repeated: |text, count| Some(format!("\"{text}\".repeat({count})")),
        length_of: "{}.length()",
        joined: None,
        strip_end: None,
        strips_start: "",
        as_text: None,
        pads: &[],
        make_texts: "",
        appends: "",
        shortens: None,
        builders: "",
        make_arrays: "",
        variable_width: |_, _, _, _| None,
        reads: "",
        parses: "split",
        read_for: |_| None,
        as_number: |_, _, _| None,
        prompt: None,
        waits: "",
        opens: &[],
        redirects: "",
        settings: "exit",
        library: "",
        imports: &[],
        spellings: &[("elif", "else if")],
        function_starts: "",
    };
}
