//! What passes between byeol and the trial programs in each language's `support` folder.
//!
//! Standard input has a line with three numbers: the count of variants, the steps that each may
//! take, and the length of what follows. Then come the variants, each ended by 0x1E, and then the
//! input. A variant is a source, or the numbers of the switches to turn on.
//! No more bytes of a variant's output are kept than it may take steps.
//!
//! Standard output has, for each variant, what it printed, a line feed, 0x1E, and a line such as
//! `byeol 120 done` with its steps and its ending.

use crate::hints::failure::BadIndex;

const MARKER: &[u8] = b"\n\x1ebyeol ";
pub const MOST_STEPS: u64 = i32::MAX as u64 - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialEnding {
    Done,
    Error,
    /// It used up its steps.
    Endless,
    /// It took its whole process down.
    Lost,
    Index(BadIndex),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome<'a> {
    pub output: &'a [u8],
    pub steps: u64,
    pub ending: TrialEnding,
}

pub const LOST: Outcome = Outcome {
    output: b"",
    steps: 0,
    ending: TrialEnding::Lost,
};

pub fn batch(variants: impl IntoIterator<Item = String>, max_steps: u64, input: &[u8]) -> Vec<u8> {
    let (mut count, mut list) = (0, String::new());
    for variant in variants {
        list.extend([&variant, "\x1e"]);
        count += 1;
    }
    let header = format!("{count} {max_steps} {}\n", list.len());
    [header.as_bytes(), list.as_bytes(), input].concat()
}

/// The outcomes of as many variants as were finished.
pub fn outcomes(mut stdout: &[u8]) -> impl Iterator<Item = Outcome<'_>> {
    let marker = memchr::memmem::Finder::new(MARKER);
    std::iter::from_fn(move || {
        let at = marker.find(stdout)?;
        let (output, rest) = (&stdout[..at], &stdout[at + MARKER.len()..]);
        let end = memchr::memchr(b'\n', rest)?;
        let words = Vec::from_iter(str::from_utf8(&rest[..end]).ok()?.split_whitespace());
        stdout = &rest[end + 1..];
        let ending = match *words.get(1..)? {
            ["done"] => TrialEnding::Done,
            ["endless"] => TrialEnding::Endless,
            ["index", line, index, length] => TrialEnding::Index(BadIndex {
                line: line.parse().ok()?,
                index: index.parse().ok()?,
                length: length.parse().ok()?,
            }),
            _ => TrialEnding::Error,
        };
        // Windows turns the marker's line feed into CR LF.
        let output = output.strip_suffix(b"\r").unwrap_or(output);
        Some(Outcome {
            output,
            steps: words[0].parse().ok()?,
            ending,
        })
    })
}

#[test]
fn a_variant_that_was_cut_short_has_no_outcome() {
    let stdout = b"*\r\n\r\n\x1ebyeol 7 done\r\n\n\x1ebyeol 9 index 3 -1 5\n**\n\x1ebyeol 2";
    let bad = TrialEnding::Index(BadIndex {
        line: 3,
        index: -1,
        length: 5,
    });
    let found = Vec::from_iter(outcomes(stdout).map(|it| (it.output, it.steps, it.ending)));
    let finished = [(&b"*\r\n"[..], 7, TrialEnding::Done), (b"", 9, bad)];
    assert_eq!(found, finished);
}
