//! The languages that solutions are written in, a file for each.

mod advice;
mod c;
mod cpp;
mod definition;
mod errors;
mod go;
mod java;
mod javascript;
mod kotlin;
mod native;
mod python;
mod recipe;
mod rust;
mod tokens;
mod visual_studio;

pub use advice::Topic;
pub use definition::{Allowance, Dialect, SourceLanguage};
pub use errors::{Cause, Missing, names_a_place};
pub use python::PYPY;
pub use recipe::{BUILT_PROGRAM, Purpose, Recipe, Setting, Step, System, Tool};
pub use visual_studio::{HIDDEN, WINDOWS_HEADERS};

pub const LANGUAGES: &[&SourceLanguage] = &[
    &c::C,
    &cpp::CPP,
    &python::PYTHON,
    &java::JAVA,
    &kotlin::KOTLIN,
    &rust::RUST,
    &go::GO,
    &javascript::JAVASCRIPT,
];

/// For a command or a saved output. It gets no allowance, and its errors may be any language's.
pub static UNKNOWN: SourceLanguage = SourceLanguage {
    also_reads: LANGUAGES,
    ..SourceLanguage::DEFAULT
};

pub fn by_extension(extension: &str) -> Option<&'static SourceLanguage> {
    let extension = extension.to_ascii_lowercase();
    LANGUAGES
        .iter()
        .copied()
        .find(|language| language.extensions.contains(&extension.as_str()))
}

/// The language of a text that has no extension, if it looks like exactly one.
pub fn evident_in(text: &str) -> Option<&'static SourceLanguage> {
    let mut fitting = LANGUAGES
        .iter()
        .filter(|language| (language.is_evident_in)(text));
    fitting.next().copied().filter(|_| fitting.next().is_none())
}

pub fn known_extensions() -> String {
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    extensions
        .map(|extension| format!(".{extension}"))
        .collect::<Vec<_>>()
        .join(" ")
}
