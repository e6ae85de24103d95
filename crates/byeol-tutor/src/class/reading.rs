//! The source in a file that a student has handed in.

use super::notebook::Notebook;
use super::receipt::Receipt;
use super::text_box::programs_in;
use super::unusable::Unusable;
use crate::encoding::{as_submitted, decode};
use crate::error::Result;
use crate::judge::Source;
use crate::languages::{self, SourceLanguage};
use crate::not_text::NotText;

const MAX_SOURCE_BYTES: u64 = 1 << 20;
/// A notebook holds its outputs too, which may be pictures.
const MAX_NOTEBOOK_BYTES: u64 = 32 << 20;

/// What a file's name says that it holds.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Source(&'static SourceLanguage),
    /// A source, if its language is evident.
    Text,
    Notebook,
    /// A page with what was typed into a learning system's text box.
    Typed,
    /// Blackboard's record of an attempt, which holds what was typed.
    Receipt,
}

impl Kind {
    pub fn of(name: &str) -> Option<Kind> {
        let (stem, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "ipynb" => Some(Kind::Notebook),
            "txt" => Kind::of(stem).or(Some(Kind::Text)),
            other => languages::by_extension(other).map(Kind::Source),
        }
    }

    pub fn max_bytes(self) -> u64 {
        match self {
            Kind::Notebook => MAX_NOTEBOOK_BYTES,
            _ => MAX_SOURCE_BYTES,
        }
    }

    /// Each source in the file of this name, by its own name. Only a receipt may give no entry.
    pub fn read(self, name: &str, bytes: &[u8]) -> Vec<(String, Result<Source>)> {
        let text = || as_submitted(bytes).ok_or_else(|| NotText(None).into());
        let read = match self {
            _ if bytes.len() as u64 > self.max_bytes() => {
                Err(Unusable::TooLarge(self.max_bytes()).into())
            }
            Kind::Source(language) => text().and_then(|text| source(Some(language), &text)),
            Kind::Text => text().and_then(|text| source(languages::evident_in(&text), &text)),
            Kind::Typed => return typed_sources(&decode(bytes), name),
            Kind::Receipt => {
                let mut sources = typed_sources(&Receipt::read(&decode(bytes)).typed, name);
                sources.retain(|(_, source)| source.is_ok());
                return sources;
            }
            Kind::Notebook => match Notebook::read(&decode(bytes)) {
                Some(notebook) => return sources_of(notebook, name),
                None => Err(Unusable::BrokenNotebook.into()),
            },
        };
        vec![(name.to_owned(), read)]
    }
}

fn source(language: Option<&'static SourceLanguage>, text: &str) -> Result<Source> {
    match language.ok_or(Unusable::NoEvidentLanguage)? {
        _ if text.len() as u64 > MAX_SOURCE_BYTES => {
            Err(Unusable::TooLarge(MAX_SOURCE_BYTES).into())
        }
        _ if text.trim_ascii().is_empty() => Err(Unusable::NoCode.into()),
        language => Ok(Source::new(language, text.as_bytes())),
    }
}

fn typed_sources(typed: &str, name: &str) -> Vec<(String, Result<Source>)> {
    let programs = programs_in(typed);
    let named = |(place, text): (usize, &String)| {
        let name = match programs.len() {
            1 => name.to_owned(),
            _ => format!("{name}/{place}"),
        };
        (name, source(languages::evident_in(text), text))
    };
    (1..).zip(&programs).map(named).collect()
}

/// The sources that a notebook writes, as Colab's users do for C, and then its own code.
fn sources_of(notebook: Notebook, name: &str) -> Vec<(String, Result<Source>)> {
    let written = notebook.files.iter().filter_map(|(file, text)| {
        let language = languages::by_extension(file.rsplit_once('.')?.1)?;
        Some((format!("{name}/{file}"), source(Some(language), text)))
    });
    let own = (name.to_owned(), source(notebook.language, &notebook.code));
    written.chain([own]).collect()
}

#[cfg(test)]
mod tests {
    use byeol_core::Language;

    use super::*;

    fn read(name: &str, text: &str) -> std::result::Result<(&'static str, String), String> {
        let read = Kind::of(name)
            .unwrap()
            .read(name, text.as_bytes())
            .remove(0)
            .1;
        read.map(|source| (source.language.name, source.text().into_owned()))
            .map_err(|error| error.wording(Language::English).0)
    }

    #[test]
    fn a_text_is_a_source_only_if_its_language_is_evident() {
        for (name, text, language) in [
            ("a.PY", "x", "Python"),
            ("a.c.TXT", "x", "C"),
            ("a.txt", "n = int(input())\nprint(n)", "Python"),
            ("a.txt", "#include<stdio.h>\nint main() {}", "C"),
            (
                "a.txt",
                "#include <stdio.h>\n#include <iostream>\nint main() {}",
                "C++",
            ),
            (
                "a.txt",
                "class A { public static void main(String[] a) { System.out.print(input()); } }",
                "Java",
            ),
            (
                "a.txt",
                "const input = require('fs'); console.log(input());",
                "JavaScript",
            ),
        ] {
            assert_eq!(read(name, text).unwrap().0, language, "{text}");
        }
        assert!(
            read("a.txt", "  *\n * *\n교수님 죄송합니다")
                .unwrap_err()
                .contains("not evidently")
        );
        assert!(Kind::of("a.hwp").is_none());
    }

    #[test]
    fn a_source_that_a_notebook_writes_is_judged() {
        let cells = [
            "%%writefile star.c\nold",
            "\n%%writefile star.c\nint main() {\n!x; }",
            "# 마지막 줄\n%%writefile -a star.c\n// end",
            "%%writefile input.txt\n5",
            "!gcc star.c && ./a.out < input.txt",
        ];
        let cells = cells.map(|cell| serde_json::json!({"cell_type": "code", "source": cell}));
        let notebook = serde_json::json!({ "cells": cells }).to_string();
        let usable: Vec<_> = Kind::Notebook
            .read("a.ipynb", notebook.as_bytes())
            .into_iter()
            .filter_map(|(name, source)| Some((name, source.ok()?)))
            .map(|(name, source)| format!("{name}, {}: {}", source.language.name, source.text()))
            .collect();
        assert_eq!(usable, ["a.ipynb/star.c, C: int main() {\n!x; }\n// end\n"]);
    }

    #[test]
    fn a_notebook_gives_its_code_cells() {
        let notebook = r#"{"cells": [{"cell_type": "markdown", "source": ["words"]},
            {"cell_type": "code", "source": ["%%time\n", "n = 1"], "outputs": [{"text": "x"}]},
            {"cell_type": "code", "source": "!pip install a\nprint(n\n  % 2)"}]}"#;
        assert_eq!(
            read("a.ipynb", notebook).unwrap(),
            ("Python", "n = 1\nprint(n\n  % 2)\n".into())
        );
        assert_eq!(
            read("a.ipynb", r#"{"cells": []}"#).unwrap_err(),
            "it holds no code"
        );
        assert!(read("a.ipynb", "{").unwrap_err().contains("not a notebook"));
    }
}
