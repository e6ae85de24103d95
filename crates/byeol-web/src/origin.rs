//! Where a problem comes from. A link holds one of these, so its names must never change.

use byeol_core::{Language, PatternError};
use byeol_tutor::error::{Result, WordedError, Wording, library_wording};
use byeol_tutor::input::halfwidth;
use byeol_tutor::problem::Problem;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Origin {
    Series {
        name: String,
    },
    Rule {
        name: String,
        text: String,
    },
    Picture {
        name: String,
        text: String,
    },
    Cases {
        name: String,
        files: Vec<(String, String)>,
    },
}

/// A problem, and how its teacher wants it judged.
#[derive(Deserialize)]
pub struct Assignment {
    #[serde(flatten)]
    pub origin: Origin,
    #[serde(default)]
    pub classroom: bool,
}

impl Origin {
    pub fn open(self) -> Result<Problem> {
        match self {
            Origin::Series { name } => Ok(Problem::of_pattern(
                halfwidth(&name).parse().map_err(WithoutCommands)?,
            )),
            Origin::Rule { name, text } => Problem::of_rule_file(&name, text.as_bytes()),
            Origin::Picture { name, text } => Problem::of_picture(&name, text.as_bytes()),
            Origin::Cases { name, files } => {
                let files = files
                    .into_iter()
                    .map(|(path, text)| (path, text.into_bytes()));
                Problem::of_case_files(&name, files.collect())
            }
        }
    }
}

#[derive(Debug)]
struct WithoutCommands(PatternError);

impl WordedError for WithoutCommands {
    fn wording(&self, language: Language) -> Wording {
        library_wording(self.0.message(language))
    }
}
