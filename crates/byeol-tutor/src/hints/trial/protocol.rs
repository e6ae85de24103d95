//! What passes between byeol and the trial programs in `languages/support`.
//!
//! Standard input has a line with three numbers: the count of variants, the steps that each may
//! take, and the length of what follows. Then come the variants, each ended by 0x1E, and then the
//! input. For Python a variant is a source; for the others, the numbers of the switches to turn on.
//! No more bytes of a variant's output are kept than it may take steps.
//!
//! Standard output has, for each variant, what it printed, a line feed, 0x1E, and a line such as
//! `byeol 120 done` with its steps and its ending.

const MARKER: &[u8] = b"\n\x1ebyeol ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrialEnding {
    Done,
    Error,
    /// It used up its steps.
    Endless,
    /// It took its whole process down.
    Lost,
    Index {
        line: usize,
        index: i64,
        length: i64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub output: Vec<u8>,
    pub steps: u64,
    pub ending: TrialEnding,
}

impl Outcome {
    pub const LOST: Outcome = Outcome {
        output: Vec::new(),
        steps: 0,
        ending: TrialEnding::Lost,
    };
}

pub fn batch(variants: &[String], max_steps: u64, input: &[u8]) -> Vec<u8> {
    let list: String = variants
        .iter()
        .flat_map(|variant| [variant, "\x1e"])
        .collect();
    [
        format!("{} {max_steps} {}\n{list}", variants.len(), list.len()).as_bytes(),
        input,
    ]
    .concat()
}

/// The outcomes of as many variants as were finished.
pub fn outcomes(mut stdout: &[u8]) -> Vec<Outcome> {
    let marker = memchr::memmem::Finder::new(MARKER);
    let next = || {
        let at = marker.find(stdout)?;
        let (output, rest) = (&stdout[..at], &stdout[at + MARKER.len()..]);
        let end = memchr::memchr(b'\n', rest)?;
        let mut words = str::from_utf8(&rest[..end]).ok()?.split_whitespace();
        stdout = &rest[end + 1..];
        let steps = words.next()?.parse().ok()?;
        let ending = match words.next()? {
            "done" => TrialEnding::Done,
            "endless" => TrialEnding::Endless,
            "index" => TrialEnding::Index {
                line: words.next()?.parse().ok()?,
                index: words.next()?.parse().ok()?,
                length: words.next()?.parse().ok()?,
            },
            _ => TrialEnding::Error,
        };
        // Windows turns the marker's line feed into CR LF.
        Some(Outcome {
            output: output.strip_suffix(b"\r").unwrap_or(output).to_vec(),
            steps,
            ending,
        })
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_that_was_cut_short_has_no_outcome() {
        let found =
            outcomes(b"*\r\n\r\n\x1ebyeol 7 done\r\n\n\x1ebyeol 9 index 3 -1 5\n**\n\x1ebyeol 2");
        let index = TrialEnding::Index {
            line: 3,
            index: -1,
            length: 5,
        };
        assert_eq!(
            found,
            [
                Outcome {
                    output: b"*\r\n".into(),
                    steps: 7,
                    ending: TrialEnding::Done
                },
                Outcome {
                    output: Vec::new(),
                    steps: 9,
                    ending: index
                }
            ]
        );
    }
}
