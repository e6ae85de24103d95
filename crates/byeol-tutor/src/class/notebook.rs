//! The programs in a Jupyter notebook.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ipython::{self, Content};
use crate::languages::{self, SourceLanguage};

#[derive(Deserialize)]
struct Saved {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

/// What "Run all" would run and write.
pub struct Notebook {
    /// None if byeol does not know the kernel's.
    pub language: Option<&'static SourceLanguage>,
    pub code: String,
    /// The name and the text of each file that `%%writefile` makes.
    pub files: BTreeMap<String, String>,
}

impl Notebook {
    pub fn read(json: &str) -> Option<Notebook> {
        let saved: Saved = serde_json::from_str(json).ok()?;
        let extension = saved.metadata["language_info"]["file_extension"].as_str();
        let extension = extension.unwrap_or(".py").trim_start_matches('.');
        let mut notebook = Notebook {
            language: languages::by_extension(extension),
            code: String::new(),
            files: BTreeMap::new(),
        };
        for cell in saved
            .cells
            .into_iter()
            .filter(|cell| cell.cell_type == "code")
        {
            let text = match cell.source {
                Lines::Joined(text) => text,
                Lines::Apart(lines) => lines.concat(),
            };
            match extension {
                "py" => notebook.add(ipython::content_of(&text)),
                // Other kernels take their own commands from the top of a cell.
                _ => {
                    let lines = text.lines().skip_while(|line| line.starts_with(['%', '!']));
                    notebook.code.extend(lines.flat_map(|line| [line, "\n"]));
                }
            }
        }
        Some(notebook)
    }

    fn add(&mut self, content: Content) {
        match content {
            Content::Python(code) => self.code += &code,
            Content::File {
                name,
                text,
                appends,
            } => {
                let file = self.files.entry(name).or_default();
                if !appends {
                    file.clear();
                }
                *file += &text;
            }
            Content::Other => {}
        }
    }
}
