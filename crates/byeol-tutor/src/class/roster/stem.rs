//! A file's name without its extension, and without the number of a copy.

use crate::languages::by_extension;

/// The `star` and the 2 of `star (2).py`.
pub struct Stem<'a> {
    pub text: &'a str,
    pub copy: u8,
    /// Google Drive leaves out the blank that Windows and browsers put before the number.
    pub is_as_drive_writes: bool,
}

impl Stem<'_> {
    /// A folder's name has no extension.
    pub fn whole(name: &str) -> Stem<'_> {
        Stem {
            text: if name.trim().is_empty() {
                name
            } else {
                name.trim()
            },
            copy: 0,
            is_as_drive_writes: false,
        }
    }

    pub fn of(file: &str) -> Stem<'_> {
        let outer = Stem::without_extension(file);
        // Notepad adds `.txt` to `star.py`, and then both go.
        match outer.text.rsplit_once('.') {
            Some((_, extension)) if by_extension(extension).is_some() => {
                let inner = Stem::without_extension(outer.text);
                match inner.copy {
                    0 => Stem {
                        text: inner.text,
                        ..outer
                    },
                    _ => inner,
                }
            }
            _ => outer,
        }
    }

    fn without_extension(file: &str) -> Stem<'_> {
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let split = || {
            let (name, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
            // A longer number is a student's own.
            Some((name, number.parse().ok().filter(|_| number.len() <= 2)?))
        };
        let (name, copy) = split().unwrap_or((stem, 0));
        Stem {
            text: if name.trim().is_empty() {
                file
            } else {
                name.trim()
            },
            copy,
            is_as_drive_writes: copy > 0 && !name.ends_with(' '),
        }
    }
}

/// The number in `star (2).py`, or 0.
pub fn resubmission(file: &str) -> u8 {
    Stem::of(file).copy
}
