//! The source in a file that a student has handed in.

use byeol_core::Language;

use super::notebook::Notebook;
use super::typed::{Receipt, programs_in};
use crate::encoding::{as_submitted, decode};
use crate::error::{Result, WordedError, Wording};
use crate::judge::Source;
use crate::languages::{self, SourceLanguage, known_extensions};
use crate::not_text::NotText;
use crate::words::tr;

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

/// Why a file, or all that a student handed in, holds nothing to judge.
#[derive(Debug)]
pub enum Unusable {
    NothingHandedIn,
    NoFileForTheQuestion,
    NoSource,
    NoEvidentLanguage,
    NoCode,
    BrokenNotebook,
    TooLarge(u64),
}

impl WordedError for Unusable {
    fn wording(&self, language: Language) -> Wording {
        let cause = match self {
            Self::NothingHandedIn => tr!(
                language,
                "no file was handed in, other than what a build leaves behind",
                "제출한 파일이 없거나 빌드 결과물뿐입니다"
            ),
            Self::NoFileForTheQuestion => tr!(
                language,
                "no file answers this question",
                "이 문제에 해당하는 파일이 없습니다"
            ),
            Self::NoSource => tr!(language, "there is no source file", "소스 파일이 없습니다"),
            Self::NoEvidentLanguage => tr!(
                language,
                "it is not evidently a program in a language that can be judged",
                "채점할 수 있는 언어로 쓴 프로그램인지 알 수 없습니다"
            ),
            Self::NoCode => tr!(language, "it holds no code", "코드가 들어 있지 않습니다"),
            Self::BrokenNotebook => tr!(
                language,
                "it is not a notebook that can be read",
                "읽을 수 있는 노트북 파일이 아닙니다"
            ),
            Self::TooLarge(bytes) => {
                let mib = bytes >> 20;
                tr!(
                    language,
                    "it is over {mib} MiB, too large to be read",
                    "{mib} MiB를 넘어 읽지 않았습니다"
                )
            }
        };
        if let Self::NoFileForTheQuestion = self {
            let help = tr!(
                language,
                "hand in a source file of its own for each question",
                "문제마다 소스 파일을 따로 하나씩 제출하세요"
            );
            return (cause, help);
        }
        let known = known_extensions();
        (
            cause,
            tr!(
                language,
                "hand in the source itself, in a file that ends in one of {known} .ipynb",
                "코드를 소스 파일로 제출하세요. 확장자: {known} .ipynb"
            ),
        )
    }
}

#[cfg(test)]
mod tests {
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
