//! `--saved`: an output that was made elsewhere.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::flags::Options;
use super::submission::{Case, Submission};
use crate::encoding;
use crate::error::Result;
use crate::runner::{RunError, Toolchain};
use crate::verdict::{self, Run};

pub fn check(path: &Path, options: &Options) -> Result<Submission> {
    let limit = options
        .only
        .map_or(2 * verdict::MAX_CELLS as usize, verdict::output_limit);
    let output =
        read(path, limit + 1).map_err(|error| RunError::Unreadable(path.to_owned(), error))?;
    let figure = options
        .only
        .unwrap_or_else(|| verdict::infer_figure(options.pattern, &output));
    let (run, rules) = (Run::saved(output), options.rules(Toolchain::none()));
    let (verdict, finding) = verdict::diagnose(figure, run, rules, &mut |_| None);
    Ok(Submission {
        verdict,
        finding,
        cases: vec![Case {
            n: figure.n(),
            verdict,
            usage: None,
        }],
        limits: None,
    })
}

/// At most `limit` bytes of text, as UTF-8 if it was saved as UTF-16 or with a BOM.
fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut start = Vec::new();
    input.by_ref().take(512).read_to_end(&mut start)?;
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    let whole = start.as_slice().chain(input);
    let size = path
        .metadata()
        .map_or(0, |file| file.len())
        .min(limit as u64);
    let mut text = Vec::with_capacity(size as usize);
    match encoding::evident(&start) {
        None => whole.take(limit as u64).read_to_end(&mut text),
        evident => decoder
            .encoding(evident)
            .strip_bom(true)
            .build(whole)
            .take(limit as u64)
            .read_to_end(&mut text),
    }?;
    Ok(text)
}
