//! The languages that solutions are written in, a folder for each.

mod advice;
mod complaint;
mod definition;
mod idioms;
mod recipe;
mod report;
mod signs;
mod trials;

mod c_and_cpp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;

#[cfg(test)]
mod reach_tests;

pub use advice::Topic;
pub use c_and_cpp::{C, CPP, HIDDEN, WINDOWS_HEADERS, with_int_main};
pub use complaint::Complaint;
pub use definition::{Allowance, SourceLanguage};
pub use idioms::Idioms;
pub use java::JAVA;
pub use javascript::JAVASCRIPT;
pub use python::{PYPY, PYTHON};
pub use recipe::{BUILT_PROGRAM, Purpose, Recipe, Setting, Step, System, Tool};
pub use report::{Message, Missing, ToolReport};
pub use signs::{Cause, Warning};
pub use trials::{Costs, Trials};

#[rustfmt::skip]
pub const LANGUAGES: &[&SourceLanguage] = &[
    &C, &CPP, &PYTHON, &JAVA, &kotlin::KOTLIN, &rust::RUST, &go::GO, &JAVASCRIPT,
];

/// For a command or a saved output. It gets no allowance, and its errors may be any language's.
pub static UNKNOWN: SourceLanguage = SourceLanguage {
    also_reads: LANGUAGES,
    ..SourceLanguage::DEFAULT
};

/// Each language's extensions, and whether a text looks like it. They are copied out when
/// compiling, so that the site's first screen can ask without linking any parser.
type Looks = (&'static [&'static str], fn(&str) -> bool);
static LOOKS: [Looks; LANGUAGES.len()] = {
    let (mut looks, mut at): ([Looks; _], _) = ([(&[], |_| false); _], 0);
    while at < looks.len() {
        looks[at] = (LANGUAGES[at].extensions, LANGUAGES[at].is_evident_in);
        at += 1;
    }
    looks
};

/// The first extension of the language that has this one.
pub fn usual_extension(extension: &str) -> Option<&'static str> {
    let extension = extension.to_ascii_lowercase();
    let mut all = LOOKS.iter().map(|&(extensions, _)| extensions);
    Some(all.find(|known| known.contains(&extension.as_str()))?[0])
}

/// The extension for a text that has none, if it looks like exactly one language.
pub fn evident_extension(text: &str) -> Option<&'static str> {
    let mut fitting = LOOKS.iter().filter(|(_, is_evident)| is_evident(text));
    let (extensions, _) = fitting.next()?;
    fitting.next().is_none().then_some(extensions[0])
}

pub fn by_extension(extension: &str) -> Option<&'static SourceLanguage> {
    let usual = usual_extension(extension)?;
    let mut languages = LANGUAGES.iter().copied();
    languages.find(|it| it.extensions[0] == usual)
}

pub fn evident_in(text: &str) -> Option<&'static SourceLanguage> {
    by_extension(evident_extension(text)?)
}

pub fn known_extensions() -> String {
    let extensions = LOOKS.iter().flat_map(|&(extensions, _)| extensions);
    Vec::from_iter(extensions.map(|extension| format!(".{extension}"))).join(" ")
}
