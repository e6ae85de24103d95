//! The calls that are quick enough for the page's own thread.

use byeol_tutor::encoding;
use byeol_tutor::error::Result;
use byeol_tutor::languages;
use byeol_tutor::problem::{self, Problem};
use byeol_tutor::view::site;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::case_archive;
use crate::lessons::lesson;
use crate::message::Reply;
use crate::origin::Origin;
use crate::stars::{Format, Wanted};

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
pub enum Call {
    Catalogue,
    /// Sets the problem that later calls are about.
    Open {
        problem: Origin,
    },
    Answer {
        case: usize,
    },
    Lesson {
        n: String,
    },
    /// The text and the language of a file, whose bytes follow.
    Decode {
        name: String,
    },
    /// A rule file or a picture, whose bytes follow, as an `Origin`.
    DecodeProblem {
        name: String,
    },
    IsCaseFile {
        path: String,
    },
    /// The paths and texts of a folder's cases. Each file has its length here, and the bytes follow.
    DecodeCases {
        name: String,
        files: Vec<(String, usize)>,
    },
    /// The open problem's cases, as a zip.
    CaseArchive,
    LanguageOf {
        text: String,
    },
    Star {
        star: Wanted,
    },
    StarFile {
        star: Wanted,
        format: Format,
    },
}

pub fn answer(open: &mut Option<Problem>, call: Call, bytes: Vec<u8>) -> Result<Reply> {
    let opened = || open.as_ref().expect("a problem is opened first");
    Ok(Reply::from(match call {
        Call::Catalogue => site::problem::catalogue(),
        Call::Open { problem } => site::problem::of(open.insert(problem.open()?)),
        Call::Answer { case } => site::problem::answer(&opened().cases[case]),
        Call::Lesson { n } => lesson(opened().pattern.expect("only a pattern offers lessons"), &n)?,
        Call::Decode { name } => json!({
            "text": encoding::decode(&bytes),
            "extension": name.rsplit('.').next().and_then(languages::usual_extension),
        }),
        Call::DecodeProblem { name } => match problem::is_rule_file(&name, &bytes) {
            true => json!({ "kind": "rule", "name": name, "text": encoding::decode(&bytes) }),
            false => {
                json!({ "kind": "picture", "name": name, "text": problem::text_of_picture(&name, &bytes)? })
            }
        },
        Call::IsCaseFile { path } => json!(problem::is_case_file(&path)),
        Call::DecodeCases { name, files } => {
            let mut rest = bytes.as_slice();
            let files = files.into_iter().map(|(path, length)| {
                (path, rest.split_off(..length).unwrap_or_default().to_vec())
            });
            json!(problem::decode_case_files(&name, files.collect())?)
        }
        Call::CaseArchive => {
            return Ok(Reply {
                value: Value::Null,
                bytes: case_archive::of(&opened().cases),
            });
        }
        Call::LanguageOf { text } => json!(languages::evident_extension(&text)),
        Call::Star { star } => star.view()?,
        Call::StarFile { star, format } => {
            let bytes = star.file(format)?;
            return Ok(Reply {
                value: Value::Null,
                bytes,
            });
        }
    }))
}
