//! Finding N on standard input without waiting for the input to end.

use std::io::{self, BufRead};

use super::error::InputError;
use super::number::is_blank;
use crate::encoding::decode;
use crate::error::Result;

/// Far more than any N and the blank lines before it, yet reached at once by endless input.
const MAX_BYTES: usize = 64 * 1024;

pub fn first_line(mut input: impl BufRead) -> Result<String> {
    let mut bytes = Vec::new();
    loop {
        let chunk = match input.fill_buf() {
            Ok(chunk) => chunk,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(InputError::Unreadable(error).into()),
        };
        let length = chunk.len().min(MAX_BYTES);
        bytes.extend_from_slice(&chunk[..length]);
        input.consume(length);

        let text = decode(&bytes);
        let text = text.trim_start_matches(is_blank);
        match text.split_once(['\n', '\r']) {
            Some((line, _)) => return Ok(line.to_owned()),
            None if length == 0 && text.is_empty() => return Err(InputError::NoSize.into()),
            None if length == 0 => return Ok(text.to_owned()),
            None if bytes.len() > MAX_BYTES => {
                return Err(InputError::Endless {
                    max_bytes: MAX_BYTES,
                }
                .into());
            }
            None => {}
        }
    }
}
