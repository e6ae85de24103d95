//! `--saved`: an output that was made elsewhere.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use byeol_tutor::error::Result;
use byeol_tutor::judge::{Report, Task};
use byeol_tutor::problem::MAX_CELLS;
use byeol_tutor::verdict::output_limit;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::files::Unreadable;

pub fn check(path: &Path, task: &Task) -> Result<Report> {
    let only = task.options.only.as_ref();
    let limit = only.map_or(2 * MAX_CELLS as usize, |case| output_limit(&case.answer));
    let output = read(path, limit + 1).map_err(|error| Unreadable(path.to_owned(), error))?;
    Ok(task.judge_saved(output))
}

/// At most `limit` bytes of text, as UTF-8 if it starts with a BOM.
fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let size = path
        .metadata()
        .map_or(0, |file| file.len())
        .min(limit as u64);
    let mut text = Vec::with_capacity(size as usize);
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    decoded.take(limit as u64).read_to_end(&mut text)?;
    Ok(text)
}
