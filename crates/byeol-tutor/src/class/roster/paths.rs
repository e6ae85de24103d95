//! The paths of an export, and which of them hold no homework.

use unicode_normalization::UnicodeNormalization;

use crate::encoding::decode_names;

/// What systems, editors and builds leave behind.
const LEFTOVERS: &[&str] = &[
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "desktop.ini",
    "node_modules",
    "build",
    "debug",
    "release",
    "x64",
    "x86",
    "ipch",
    "venv",
    "pch.cpp",
    "stdafx.cpp",
    "module-info.java",
];
/// These are build folders too, but at the top they may be a student's name.
const INNER_LEFTOVERS: &[&str] = &["bin", "obj", "out", "target", "dist"];

/// A file's or a folder's place in an export.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub pieces: Vec<String>,
    pub is_folder: bool,
    /// In seconds since any one moment, or 0 if that is not known.
    pub modified: u64,
}

/// A path as a zip or the disk holds it.
pub struct RawPath {
    pub bytes: Vec<u8>,
    /// A zip may say so. Otherwise the bytes may be UTF-8 or CP949.
    pub is_utf8: bool,
    pub is_folder: bool,
    pub modified: u64,
}

impl RawPath {
    /// `..` and a leading `/` mean nothing here.
    fn pieces(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes
            .split(|byte| b"/\\".contains(byte))
            .filter(|piece| !matches!(*piece, b"" | b"." | b".."))
    }
}

/// All the paths of one export, with the Hangul that a Mac has taken apart put together again.
pub fn paths_of(raw: &[RawPath]) -> Vec<Path> {
    let undeclared = raw.iter().filter(|path| !path.is_utf8);
    let undeclared: Vec<_> = undeclared.flat_map(RawPath::pieces).collect();
    let mut decoded = decode_names(&undeclared).into_iter();
    let path = |path: &RawPath| {
        let name = |piece| match path.is_utf8 {
            true => String::from_utf8_lossy(piece).nfc().collect(),
            false => decoded.next().unwrap_or_default().nfc().collect(),
        };
        Path {
            pieces: path.pieces().map(name).collect(),
            is_folder: path.is_folder,
            modified: path.modified,
        }
    };
    raw.iter().map(path).collect()
}

/// `at_the_top` is true for the pieces that start where a student's name may stand.
pub fn is_passed_over(pieces: &[String], at_the_top: bool) -> bool {
    pieces.iter().enumerate().any(|(depth, piece)| {
        let piece = piece.to_lowercase();
        piece.starts_with('.')
            || piece.starts_with("cmake-build-")
            || LEFTOVERS.contains(&piece.as_str())
            || ((depth > 0 || !at_the_top) && INNER_LEFTOVERS.contains(&piece.as_str()))
    })
}
